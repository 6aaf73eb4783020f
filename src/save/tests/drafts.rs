use super::*;

fn draft(id: u64, title: &str) -> Draft {
    let head = "ringtail-course 1\ngame raccoon\nworld hills\nseconds 10\npace 200\n";
    Draft {
        id,
        saved_ms: 100,
        course: format!("{head}title {title}"),
        clear: None,
    }
}

fn titles(save: &Save) -> Vec<&str> {
    let drafts = save.drafts().iter();
    drafts.flat_map(|it| it.course.rsplit(' ').next()).collect()
}

#[test]
fn tabs_keep_each_others_drafts_with_the_last_saved_last() {
    let store = MemoryStore::default();
    let (mut one, mut two) = (store.tab(), store.tab());
    one.keep_draft(draft(1, "A"));
    two.keep_draft(draft(2, "B"));
    one.keep_draft(draft(1, "A2"));
    assert_eq!(titles(&store.tab()), ["B", "A2"]);
    two.delete_draft(1);
    one.add_run(run(1, 1));
    assert_eq!(titles(&store.tab()), ["B"]);
    one.erase();
    assert!(store.contents().is_empty());
}

#[test]
fn an_import_brings_drafts_in_once_and_replaces_none() {
    let (mut theirs, mut ours) = (fresh_save(), fresh_save());
    theirs.keep_draft(draft(1, "Theirs"));
    theirs.keep_draft(draft(2, "New"));
    ours.keep_draft(draft(1, "Ours"));
    let file = theirs.export();
    assert_eq!(ours.import_text(&file).unwrap(), "Imported 2 drafts.");
    assert_eq!(
        ours.import_text(&file).unwrap(),
        "That file holds nothing new."
    );
    assert_eq!(titles(&ours), ["Ours", "Theirs", "New"]);

    let refusal = ours.import_text(&file.replace("seconds 10", "seconds 99"));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("“course” in draft 1")
    );
}

#[test]
fn a_draft_that_storage_will_not_take_lasts_the_visit_and_is_exported() {
    let store = MemoryStore::default();
    let mut save = store.tab();
    save.keep_draft(draft(1, "Old"));
    store.leave_room_for(0);
    save.keep_draft(draft(1, "Newer"));
    assert_one_notice(&mut save, "full");
    assert_eq!(titles(&save), ["Newer"]);
    assert!(save.export().contains("Newer"));
    assert_eq!(titles(&store.tab()), ["Old"]);
}
