use super::*;

#[test]
fn the_default_keys_are_those_of_the_instructions() {
    let labels = Action::ALL.map(|action| Keymap::default().labels(action).join("/"));
    assert_eq!(labels, ["←/A", "→/D", "Space", "P", "M", "E", "R", "X"]);
}

#[test]
fn keys_work_whatever_the_case_or_layout() {
    for (case, key, code, action) in [
        ("plain", "a", "KeyA", Some(Action::Left)),
        ("space", " ", "Space", Some(Action::Act)),
        ("Caps Lock or Shift", "A", "KeyA", Some(Action::Left)),
        ("Cyrillic", "в", "KeyD", Some(Action::Right)),
        ("Cyrillic with Shift", "В", "KeyD", Some(Action::Right)),
        ("AZERTY by letter", "a", "KeyQ", Some(Action::Left)),
        ("AZERTY by position", "q", "KeyA", Some(Action::Left)),
        ("Dvorak E, where D was", "e", "KeyD", Some(Action::Start)),
        ("Dvorak D", "d", "KeyH", Some(Action::Right)),
        ("input method", "Process", "KeyP", Some(Action::Pause)),
        ("on-screen keyboard", "m", "", Some(Action::Mute)),
        ("number pad", "ArrowLeft", "Numpad4", Some(Action::Left)),
        ("remapped to a modifier", "Control", "KeyA", None),
        ("unbound", "k", "KeyK", None),
    ] {
        assert_eq!(Keymap::default().action(key, code), action, "{case}");
    }
}

#[test]
fn binding_replaces_every_key_of_the_action() {
    let mut keymap = Keymap::default();
    keymap.bind(Action::Left, "о", "KeyJ").unwrap();
    assert_eq!(keymap.labels(Action::Left), ["о"]);
    assert_eq!(keymap.action("О", "KeyJ"), Some(Action::Left));
    assert_eq!(keymap.action("j", "KeyJ"), Some(Action::Left));
    assert_eq!(keymap.action("a", "KeyA"), None);
    assert_eq!(keymap.action("ArrowLeft", "ArrowLeft"), None);
}

#[test]
fn binding_an_actions_own_key_again_changes_nothing() {
    let mut keymap = Keymap::default();
    keymap.bind(Action::Pause, "p", "KeyP").unwrap();
    assert_eq!(keymap, Keymap::default());
}

#[test]
fn a_key_with_no_position_matches_only_its_letter() {
    let mut keymap = Keymap::default();
    keymap.bind(Action::Act, "k", "").unwrap();
    assert_eq!(keymap.action("K", ""), Some(Action::Act));
    assert_eq!(keymap.action("z", ""), None);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    for (key, code, cause) in [
        ("a", "KeyA", "A is already used for “Move left”"),
        ("ф", "KeyA", "ф is already used for “Move left”"),
        (
            " ",
            "Space",
            "Space is already used for “Jump, flap or hit”",
        ),
        ("Enter", "NumpadEnter", "Enter is reserved"),
        ("Escape", "Escape", "Escape is reserved"),
        ("Tab", "Tab", "Tab is reserved"),
        ("Shift", "ShiftLeft", "Shift is reserved"),
        ("F11", "F11", "F11 is reserved"),
        ("Unidentified", "", "does not say which key"),
    ] {
        let mut keymap = Keymap::default();
        let message = keymap.bind(Action::Mute, key, code).unwrap_err();
        assert!(message.to_string().contains(cause), "{message}");
        assert_eq!(keymap, Keymap::default());
    }
    assert_eq!(Keymap::default().bind(Action::Mute, "f", "KeyF"), Ok(()));
}
