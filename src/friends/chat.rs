//! A chat's export: its size limit, and the zip that WhatsApp hands it over in.

use std::io::{Cursor, Read};

use zip::ZipArchive;

pub const MAX_CHAT_BYTES: usize = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error(
        "That is over the limit of {} MB. Export the chat without media, or add it in parts.",
        MAX_CHAT_BYTES / 1_000_000
    )]
    TooLarge,
    #[error("That file could not be opened. If it is a zip, unpack it and choose the chat inside.")]
    Unreadable,
}

/// How every zip begins.
pub const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// The text files in a zip, one after another.
pub fn unzip_chat(file: &[u8]) -> Result<String, ChatError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| ChatError::Unreadable)?;
    let (mut text, mut room) = (String::new(), MAX_CHAT_BYTES as u64);
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(|_| ChatError::Unreadable)?;
        if [".txt", ".html", ".json"]
            .iter()
            .any(|end| member.name_raw().ends_with(end.as_bytes()))
        {
            let (size, mut bytes) = (member.size(), Vec::new());
            room = room.checked_sub(size).ok_or(ChatError::TooLarge)?;
            member
                .take(size)
                .read_to_end(&mut bytes)
                .map_err(|_| ChatError::Unreadable)?;
            text += &String::from_utf8_lossy(&bytes);
            text.push('\n');
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use zip::write::{SimpleFileOptions, ZipWriter};

    #[test]
    fn a_zip_gives_its_chat_and_not_its_media() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in [("photo.jpg", "pixels"), ("_chat.txt", "Zoë: hello")] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(contents.as_bytes()).unwrap();
        }
        let file = zip.finish().unwrap().into_inner();
        assert_eq!(unzip_chat(&file), Ok("Zoë: hello\n".into()));
        assert_eq!(
            unzip_chat(&file[..file.len() / 2]),
            Err(ChatError::Unreadable)
        );
    }
}
