//! The text of files and folders that were chosen or dropped.

use js_sys::{Array, Function, Promise, Uint8Array};
use ringtail_arcade::friends::{ChatError, ChatFile, MAX_CHAT_BYTES, is_chat_file, read_chat};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

// The few members of the File and Directory Entries API that a dropped folder needs.
#[wasm_bindgen]
extern "C" {
    type Transfer;
    #[wasm_bindgen(method, getter)]
    fn items(this: &Transfer) -> JsValue;

    type Item;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(this: &Item) -> Option<Entry>;
    #[wasm_bindgen(method, js_name = getAsFile)]
    fn as_file(this: &Item) -> Option<File>;

    pub(super) type Entry;
    #[wasm_bindgen(method, getter = isDirectory)]
    fn is_directory(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, done: &Function, failed: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn create_reader(this: &Entry) -> Reader;

    type Reader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_entries(this: &Reader, done: &Function, failed: &Function);
}

pub(super) enum Source {
    File(File),
    Folder(Entry),
}

struct Parts(File);

impl ChatFile for Parts {
    fn size(&self) -> u64 {
        self.0.size() as u64
    }

    async fn read(&self, range: std::ops::Range<u64>) -> Option<Vec<u8>> {
        let part = self
            .0
            .slice_with_f64_and_f64(range.start as f64, range.end as f64)
            .ok()?;
        Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
    }
}

pub(super) fn chosen(list: Option<FileList>) -> Vec<File> {
    list.map(|list| {
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect()
    })
    .unwrap_or_default()
}

/// A browser gives these only during the drop itself.
pub(super) fn dropped(data: &DataTransfer) -> Vec<Source> {
    let source = |item: Item| match item.entry().filter(Entry::is_directory) {
        Some(folder) => Some(Source::Folder(folder)),
        None => item.as_file().map(Source::File),
    };
    let items = Array::from(&data.unchecked_ref::<Transfer>().items());
    items
        .iter()
        .map(JsCast::unchecked_into)
        .filter_map(source)
        .collect()
}

/// Whether a file that came with others may hold messages. Photos and the like are passed over.
fn is_wanted(name: &str) -> bool {
    is_chat_file(name) || name.to_lowercase().ends_with(".zip")
}

pub(super) async fn text_of(sources: Vec<Source>) -> Result<String, ChatError> {
    let (is_alone, mut files) = (sources.len() == 1, Vec::new());
    for source in sources {
        match source {
            Source::File(file) if is_alone || is_wanted(&file.name()) => files.push(file),
            Source::File(_) => {}
            Source::Folder(folder) => {
                files.extend(files_in(folder).await.ok_or(ChatError::Unreadable)?)
            }
        }
    }
    // So `messages2.html` comes before `messages10.html`.
    files.sort_by_key(|file| (file.name().len(), file.name()));
    let mut text = String::new();
    for file in files {
        match read_chat(&Parts(file)).await {
            Ok(part) => text.extend([&part, "\n"]),
            Err(ChatError::NoText) => {}
            Err(cause) => return Err(cause),
        }
        if text.len() > MAX_CHAT_BYTES {
            return Err(ChatError::TooLarge);
        }
    }
    (!text.is_empty()).then_some(text).ok_or(ChatError::NoText)
}

async fn files_in(folder: Entry) -> Option<Vec<File>> {
    let (mut readers, mut files) = (vec![folder.create_reader()], Vec::new());
    while let Some(reader) = readers.pop() {
        let batch = Promise::new(&mut |done, failed| reader.read_entries(&done, &failed));
        let batch: Array = JsFuture::from(batch).await.ok()?.unchecked_into();
        // A reader gives its entries in batches, and at last an empty one.
        readers.extend((batch.length() > 0).then_some(reader));
        for entry in batch.iter().map(JsCast::unchecked_into::<Entry>) {
            if entry.is_directory() {
                readers.push(entry.create_reader());
            } else if is_wanted(&entry.name()) {
                let file = Promise::new(&mut |done, failed| entry.file(&done, &failed));
                files.push(JsFuture::from(file).await.ok()?.unchecked_into());
            }
        }
    }
    Some(files)
}
