//! The shelf, and whose a course is.

use super::*;
use crate::friends::tests::{paste, sender};
use crate::friends::{Message, Shareable};
use crate::games::Recording;
use crate::save::tests::{tab, today};
use crate::settings::Settings;
use crate::store::Store;
use crate::store::fake::{FakeBrowser, now};

fn player(name: &str) -> Store {
    let store = tab(&FakeBrowser::new(name.len() as u32));
    Settings::change(&store, &|settings| settings.name = name.into());
    store
}

/// Clears the course, keeps it, and shares it.
fn share(editor: &mut Editor, store: &Store) -> Message {
    play(editor, Purpose::Test, steady);
    editor.draft().keep(store);
    now(Editor::record_clear(
        editor.clear().unwrap(),
        store,
        today(),
    ));
    editor.shareable().unwrap().message(&sender(store)).unwrap()
}

fn remix(link: &str, store: &Store) -> Editor {
    let editor = on_a_phone(now(Editor::remix(read_link(link).unwrap(), store)));
    editor.draft().keep(store);
    editor
}

fn shelf(store: &Store) -> Vec<Shelved> {
    now(Shelved::latest(store, 9))
}

/// Each course's title and credit, and whether it is cleared, in the order of the alphabet.
fn lines(shelf: &[Shelved]) -> Vec<String> {
    let line = |it: &Shelved| {
        plain(&format!(
            "{} {} {}",
            it.design.title,
            it.credit,
            it.is_cleared()
        ))
    };
    let mut lines = Vec::from_iter(shelf.iter().map(line));
    lines.sort();
    lines
}

fn plain(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}

fn adas_link() -> String {
    share(&mut editor_of("star at=400 y=300"), &player("Ada")).link
}

#[test]
fn an_unchanged_remix_keeps_its_credit_and_a_changed_one_says_whose_it_was() {
    let (link, bo) = (adas_link(), player("Bo"));
    let (original, mut editor) = (read_link(&link).unwrap(), remix(&link, &bo));
    let same = share(&mut editor, &bo);
    assert!(same.text.starts_with("I scored"), "{}", same.text);
    assert_eq!(
        (read_link(&same.link).unwrap(), &*original.maker),
        (original.clone(), "Ada")
    );

    tap(&mut editor, (500, 500));
    let changed = share(&mut reopened(&editor), &bo);
    assert!(
        plain(&changed.text).starts_with("I remixed a Raccoon course by Ada, Mine,"),
        "{}",
        changed.text
    );
    let sent = read_link(&changed.link).unwrap();
    assert_eq!((&*sent.maker, sent.after.as_deref()), ("Bo", Some("Ada")));
    assert_eq!(read_file(&text::write(&sent)), Ok(sent.clone()));
    assert_ne!(sent.fingerprint(), original.fingerprint());

    let cy = player("Cyrus");
    paste(&cy, &changed.link);
    assert_eq!(lines(&shelf(&cy)), ["Mine by Bo, after Ada false"]);
}

#[test]
fn remixing_three_times_makes_one_draft_which_says_that_it_is_a_copy() {
    let (link, bo) = (adas_link(), player("Bo"));
    let mut editors = [(); 3].map(|()| remix(&link, &bo));
    assert_eq!(lines(&shelf(&bo)), ["Mine Copy of Ada’s course false"]);
    assert_eq!(
        plain(&editors[2].view(true).credit.unwrap()),
        "Copy of Ada’s course"
    );

    tap(&mut editors[2], (500, 500));
    editors[2].draft().keep(&bo);
    remix(&link, &bo);
    assert_eq!(
        lines(&shelf(&bo)),
        [
            "Mine Copy of Ada’s course false",
            "Mine Remix of Ada’s course false"
        ]
    );
}

#[test]
fn a_starter_is_the_arcades_until_it_is_changed() {
    let mut editor = Editor::copy_of(1, starters().remove(0));
    assert_eq!(
        (editor.credited().maker, editor.credited().after),
        (crate::site::NAME.into(), None)
    );
    editor.handle(Command::Title("Mine".into()));
    assert_eq!(editor.credited().after.as_deref(), Some(crate::site::NAME));
}

#[test]
fn each_shelf_has_a_course_once_with_its_maker_and_the_players_own_best() {
    let (ada, bo) = (player("Ada"), player("Bo"));
    let mut editor = editor_of("star at=400 y=300");
    let link = share(&mut editor, &ada).link;
    paste(&bo, &link);
    assert_eq!(
        (lines(&shelf(&bo)), &shelf(&bo)[0].best),
        (vec!["Mine by Ada false".into()], &None)
    );

    let mut reply = Recording::decode(&link).unwrap();
    reply.tape.push(Input::IDLE, 1);
    now(Editor::record_clear(&reply.clone().verify(), &bo, today()));
    let reply = Shareable::Own(reply.verify(), Vec::new())
        .message(&sender(&bo))
        .unwrap();
    paste(&ada, &reply.link);
    assert_eq!(
        [lines(&shelf(&ada)), lines(&shelf(&bo))],
        [["Mine by you true"], ["Mine by Ada true"]]
    );
    for store in [&ada, &bo] {
        let course = shelf(store).remove(0);
        assert_eq!(course.best.as_ref().map(|it| it.score), editor.best_score());
        let code = course.code(&sender(store).player).unwrap();
        let passed_on = course
            .shareable()
            .unwrap()
            .message(&sender(store))
            .unwrap()
            .link;
        for run in [code, passed_on].map(|it| Recording::decode(&it).unwrap()) {
            assert_eq!(
                (&*run.player.name, &*run.track.design().unwrap().maker),
                ("Ada", "Ada")
            );
        }
    }
    shelf(&ada)[0].delete(&ada);
    assert_eq!(shelf(&ada), [], "the reply's board does not take its place");
}

#[test]
fn whatever_is_deleted_can_be_brought_back_after_a_reload_until_it_is_erased() {
    let (link, browser) = (adas_link(), FakeBrowser::new(7));
    let store = tab(&browser);
    paste(&store, &link);
    let mut copy = remix(&link, &store);
    let mut own = Editor::new(5, blank(GameKind::Reflex));
    own.handle(Command::Title("Beat".into()));
    own.draft().keep(&store);
    share(&mut copy, &store);
    let all = lines(&shelf(&store));
    assert_eq!(
        all,
        [
            "Beat by you false",
            "Mine Copy of Ada’s course true",
            "Mine by Ada true"
        ]
    );

    shelf(&store)
        .iter()
        .filter(|it| it.draft().is_some())
        .for_each(|it| it.delete(&store));
    assert_eq!(lines(&shelf(&store)), ["Mine by Ada true"]);
    shelf(&store)[0].delete(&store);
    now(store.flush());

    let store = tab(&browser);
    let bin = now(Shelved::deleted(&store, 9));
    assert_eq!((shelf(&store), lines(&bin)), (vec![], all.clone()));
    bin.iter().for_each(|it| it.bring_back(&store));
    assert_eq!(
        (lines(&shelf(&store)), now(Shelved::deleted(&store, 9))),
        (all.clone(), vec![])
    );

    let beat = shelf(&store)
        .into_iter()
        .find(|it| it.design.title == "Beat")
        .unwrap();
    beat.delete(&store);
    beat.erase(&store);
    assert_eq!(
        (&lines(&shelf(&store))[..], now(Shelved::deleted(&store, 9))),
        (&all[1..], vec![])
    );
}

#[test]
fn a_remix_of_ones_own_course_is_a_second_draft_with_another_title_and_the_same_clear() {
    let ada = player("Ada");
    share(&mut editor_of("star at=400 y=300"), &ada);
    let twin = now(shelf(&ada)[0].remix(&ada));
    assert!(twin.id() != 1 && twin.design().title != "Mine" && twin.view(true).credit.is_none());
    assert!(twin.clear().is_some());
}
