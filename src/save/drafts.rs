//! The courses that the player is making.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::entry_store::Reread;
use super::format::MAX_INTEGER;
use super::{Save, fields};
use crate::games::read_design;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Below 2^53, so that JavaScript reads it exactly.
    #[serde(deserialize_with = "fields::unix_ms")]
    pub id: u64,
    /// Unix time.
    #[serde(deserialize_with = "fields::unix_ms")]
    pub saved_ms: u64,
    /// The text of its course file.
    #[serde(deserialize_with = "course_file")]
    pub course: String,
    /// The link code of the maker's run that clears it.
    #[serde(default, deserialize_with = "fields::replay")]
    pub clear: Option<String>,
}

/// One for each id, oldest saved first. None is ever dropped but by the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts(Vec<Draft>);

impl Drafts {
    pub fn all(&self) -> &[Draft] {
        &self.0
    }

    /// Of two with one id, the one saved later stays.
    pub fn add(&mut self, new: Draft) {
        if self
            .with_id(new.id)
            .is_none_or(|it| it.saved_ms < new.saved_ms)
        {
            self.0.retain(|it| it.id != new.id);
            let order = |it: &Draft| (it.saved_ms, it.id);
            let place = self.0.partition_point(|it| order(it) < order(&new));
            self.0.insert(place, new);
        }
    }

    /// Makes an import lose nothing: another version of a draft that is `here` becomes a draft of its
    /// own, unless that version is here too.
    pub fn keep_apart_from(&mut self, here: &Drafts) {
        let theirs = std::mem::take(&mut self.0);
        let is_taken = |ours: &Drafts, id| {
            let mut all = here.0.iter().chain(&theirs).chain(&ours.0);
            all.any(|it| it.id == id)
        };
        for mut draft in theirs.iter().cloned() {
            match here.with_id(draft.id) {
                None => {}
                Some(own) if own.course == draft.course && own.clear.is_none() => {}
                Some(_) if here.0.iter().any(|own| own.course == draft.course) => continue,
                Some(_) => {
                    while is_taken(self, draft.id) {
                        draft.id = (draft.id + 1) % MAX_INTEGER;
                    }
                }
            }
            self.add(draft);
        }
    }

    fn with_id(&self, id: u64) -> Option<&Draft> {
        self.0.iter().find(|draft| draft.id == id)
    }
}

impl Save {
    /// Oldest saved first.
    pub fn drafts(&self) -> &[Draft] {
        self.data.drafts.all()
    }

    pub fn draft(&self, id: u64) -> Option<&Draft> {
        self.data.drafts.with_id(id)
    }

    /// It becomes the last saved, whatever the clock says.
    pub fn keep_draft(&mut self, mut draft: Draft) {
        self.update(Reread::Everything, |data| {
            let next = data.drafts.0.last().map_or(0, |last| last.saved_ms + 1);
            draft.saved_ms = draft.saved_ms.max(next).min(MAX_INTEGER);
            data.drafts.0.retain(|it| it.id != draft.id);
            data.drafts.add(draft);
        });
    }

    pub fn delete_draft(&mut self, id: u64) {
        self.update(Reread::Everything, |data| {
            data.drafts.0.retain(|it| it.id != id);
        });
    }
}

fn course_file<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    read_design(&text).map_err(de::Error::custom)?;
    Ok(text)
}
