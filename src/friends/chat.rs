//! A chat's export as text, from a file that may be a zip full of photos.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};

use zip::ZipArchive;

pub const MAX_CHAT_BYTES: usize = 100_000_000;
/// How every zip begins.
const ZIP_MARK: &[u8] = b"PK\x03\x04";
const TEXT_ENDINGS: [&str; 9] = [
    "txt", "html", "htm", "json", "csv", "eml", "mbox", "md", "xml",
];
const BLOCK_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error("That is over the limit of {} MB of text. Add the chat in parts.", MAX_CHAT_BYTES / 1_000_000)]
    TooLarge,
    #[error("That file could not be opened. If it is a zip, unpack it and choose the chat inside.")]
    Unreadable,
    #[error("There is no chat in that: no text, HTML, JSON or e-mail file.")]
    NoText,
}

/// A file that is read in parts.
pub trait ChatFile {
    fn size(&self) -> u64;

    /// `range` is within the file.
    fn read(&self, range: std::ops::Range<u64>) -> impl Future<Output = Option<Vec<u8>>>;
}

/// Whether a file of this `name`, in a folder or a zip, may hold messages.
pub fn is_chat_file(name: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default();
    TEXT_ENDINGS
        .iter()
        .any(|it| it.eq_ignore_ascii_case(ending))
}

/// Its text, or that of the text files in it if it is a zip. Its other files are never read.
pub async fn read_chat(file: &impl ChatFile) -> Result<String, ChatError> {
    let read = async |end: u64| {
        file.read(0..end.min(file.size()))
            .await
            .ok_or(ChatError::Unreadable)
    };
    if read(ZIP_MARK.len() as u64).await? != ZIP_MARK {
        if file.size() > MAX_CHAT_BYTES as u64 {
            return Err(ChatError::TooLarge);
        }
        return Ok(decoded(&read(u64::MAX).await?));
    }
    let mut blocks = Blocks {
        size: file.size(),
        ..Blocks::default()
    };
    // The zip reader cannot wait, so it starts again each time with more of what it asked for.
    for ahead in (0..).map(|attempt: u32| 2u64.saturating_pow(attempt / 2).min(64)) {
        let text = unzip(&mut blocks);
        let Some(wanted) = blocks.wanted.take() else {
            return text;
        };
        for number in (wanted..wanted + ahead).take_while(|it| it * BLOCK_BYTES < file.size()) {
            let start = number * BLOCK_BYTES;
            let block = file.read(start..file.size().min(start + BLOCK_BYTES)).await;
            blocks
                .loaded
                .insert(number, block.ok_or(ChatError::Unreadable)?);
        }
    }
    Err(ChatError::Unreadable)
}

fn unzip(file: &mut Blocks) -> Result<String, ChatError> {
    let mut archive = ZipArchive::new(file).map_err(|_| ChatError::Unreadable)?;
    let is_chat = |name| is_chat_file(&String::from_utf8_lossy(name));
    let names = archive.file_names_raw().enumerate();
    let chats = Vec::from_iter(
        names
            .filter(|(_, name)| is_chat(name))
            .map(|(index, _)| index),
    );
    let (mut texts, mut room) = (Vec::new(), MAX_CHAT_BYTES as u64);
    for index in chats {
        let member = archive.by_index(index).map_err(|_| ChatError::Unreadable)?;
        let (size, mut bytes) = (member.size(), Vec::new());
        room = room.checked_sub(size).ok_or(ChatError::TooLarge)?;
        (member.take(size).read_to_end(&mut bytes)).map_err(|_| ChatError::Unreadable)?;
        texts.push(decoded(&bytes) + "\n");
    }
    (!texts.is_empty())
        .then(|| texts.concat())
        .ok_or(ChatError::NoText)
}

/// UTF-8, unless a byte order mark says UTF-16.
fn decoded(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(&Vec::from_iter(
        bytes.as_chunks().0.iter().map(|pair| unit(*pair)),
    ))
}

/// The parts of a file that have been read so far.
#[derive(Default)]
struct Blocks {
    size: u64,
    position: u64,
    loaded: BTreeMap<u64, Vec<u8>>,
    /// The first that was asked for and is not here.
    wanted: Option<u64>,
}

impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (number, offset) = (self.position / BLOCK_BYTES, self.position % BLOCK_BYTES);
        if self.position >= self.size {
            return Ok(0);
        }
        let Some(block) = self.loaded.get(&number) else {
            self.wanted.get_or_insert(number);
            return Err(io::ErrorKind::WouldBlock.into());
        };
        let count = block
            .get(offset as usize..)
            .unwrap_or_default()
            .read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Blocks {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::fake::now;
    use std::cell::Cell;
    use std::io::{Cursor, Write};
    use zip::CompressionMethod::Stored;
    use zip::write::{SimpleFileOptions, ZipWriter};

    /// With how much of it has been read.
    struct File(Vec<u8>, Cell<u64>);

    impl ChatFile for File {
        fn size(&self) -> u64 {
            self.0.len() as u64
        }

        async fn read(&self, range: std::ops::Range<u64>) -> Option<Vec<u8>> {
            self.1.set(self.1.get() + range.end - range.start);
            Some(self.0[range.start as usize..range.end as usize].to_vec())
        }
    }

    fn zipped(members: &[(String, &[u8])]) -> File {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in members {
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(Stored),
            )
            .unwrap();
            zip.write_all(contents).unwrap();
        }
        File(zip.finish().unwrap().into_inner(), Cell::new(0))
    }

    #[test]
    fn a_zip_of_150_mb_gives_its_chats_without_its_photos_being_read() {
        let photo = vec![7; 500_000];
        let mut members = Vec::from_iter((0..300).map(|it| (format!("{it}.jpg"), &*photo)));
        members.insert(100, ("_chat.txt".into(), "Zoë: hello".as_bytes()));
        members.push(("more/MESSAGES2.HTML".into(), b"\xff\xfeh\0i\0"));
        let file = zipped(&members);
        assert_eq!(now(read_chat(&file)), Ok("Zoë: hello\n\u{feff}hi\n".into()));
        assert!(file.1.get() < 1_000_000, "{} bytes", file.1.get());
    }

    #[test]
    fn a_zip_that_is_cut_or_has_no_chat_says_so() {
        let mut file = zipped(&[("photo.jpg".into(), b"pixels")]);
        assert_eq!(now(read_chat(&file)), Err(ChatError::NoText));
        file.0.truncate(40);
        assert_eq!(now(read_chat(&file)), Err(ChatError::Unreadable));
    }
}
