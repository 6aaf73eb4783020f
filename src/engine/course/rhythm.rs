//! Reflex's pieces: faces, which come one after another, each for a number of beats.

use super::Field;
use super::piece::{Slot, Spec};
use crate::games::reflex::Face;

pub(super) const FACES: [Face; 3] = [Face::Green, Face::Grey, Face::Red];

const SLOTS: &[Slot] = &[
    Slot::usually(Field::Beats, 2, 1, 16),
    Slot::usually(Field::Count, 1, 1, 40),
];

pub(super) fn spec(face: Face) -> Spec {
    (face.slug(), &[SLOTS])
}
