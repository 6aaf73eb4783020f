//! Entries as JSON, the same in storage and in files. Reading checks every value.

use super::dailies::Streak;
use super::data::{Entry, Kind};
use super::json::{BadField, Json, MAX_INTEGER};
use super::runs::is_replay_code;
use super::settings::{LAST_LOOK, MAX_VOLUME};
use super::{Motion, Record, Settings};
use crate::daily::{Date, LEGS, Leg};
use crate::game::{Mode, Speed};
use crate::keymap::{Action, Key, Keymap};
use crate::replay::clean_name;

/// The version that this build writes, and the newest that it reads.
pub const VERSION: i64 = 1;

pub fn read_version(json: &Json) -> Result<i64, BadField> {
    json.integer("version", 1, MAX_INTEGER)
}

/// Adds the fields of `entry` to `object`.
pub fn write(entry: &Entry, object: Json) -> Json {
    match entry {
        Entry::Settings(settings) => write_settings(settings, object),
        Entry::Run(run) => object
            .with("mode", Json::Text(run.mode.key()))
            .with("speed", write_speed(run.speed))
            .with("score", Json::Integer(run.score.into()))
            .with("date", write_date(run.date))
            .with("finished_ms", Json::Integer(run.finished_ms as i64))
            .with("replay", run.replay.clone().map_or(Json::Null, Json::Text)),
        Entry::Leg(date, leg, result) => object
            .with("date", write_date(*date))
            .with("leg", Json::Integer(*leg as i64))
            .with("speed", write_speed(result.speed))
            .with("score", Json::Integer(result.score.into())),
        Entry::Streak(streak) => object
            .with("first", write_date(streak.first))
            .with("last", write_date(streak.last)),
    }
}

pub fn read(kind: Kind, json: &Json) -> Result<Entry, BadField> {
    Ok(match kind {
        Kind::Settings => Entry::Settings(read_settings(json)?),
        Kind::Run => Entry::Run(Record {
            mode: read_mode(json, "mode")?,
            speed: read_speed(json)?,
            score: read_score(json)?,
            date: read_date(json, "date")?,
            finished_ms: json.integer("finished_ms", 0, MAX_INTEGER)? as u64,
            replay: match json.get("replay") {
                Json::Null => None,
                Json::Text(code) if is_replay_code(code) => Some(code.clone()),
                _ => return Err(BadField("replay")),
            },
        }),
        Kind::Leg => Entry::Leg(
            read_date(json, "date")?,
            json.integer("leg", 0, LEGS.len() as i64 - 1)? as usize,
            Leg {
                score: read_score(json)?,
                speed: read_speed(json)?,
            },
        ),
        Kind::Streak => {
            let (first, last) = (read_date(json, "first")?, read_date(json, "last")?);
            if last < first {
                return Err(BadField("last"));
            }
            Entry::Streak(Streak { first, last })
        }
    })
}

fn write_settings(settings: &Settings, object: Json) -> Json {
    let motion = match settings.motion {
        Motion::System => "system",
        Motion::Reduced => "reduced",
        Motion::Full => "full",
    };
    let byte = |number: u8| Json::Integer(number.into());
    object
        .with("muted", Json::Bool(settings.muted))
        .with("music_volume", byte(settings.music_volume))
        .with("effects_volume", byte(settings.effects_volume))
        .with("motion", Json::Text(motion.into()))
        .with("speed", write_speed(settings.speed))
        .with("vibration", Json::Bool(settings.vibration))
        .with("shortcuts", Json::Bool(settings.shortcuts))
        .with("look", byte(settings.look))
        .with("name", Json::Text(settings.name.clone()))
        .with("reflex", Json::Text(Mode::Reflex(settings.reflex).key()))
        .with("keys", write_keymap(&settings.keymap))
}

fn read_settings(json: &Json) -> Result<Settings, BadField> {
    let byte = |name, max: u8| json.integer(name, 0, max.into()).map(|number| number as u8);
    Ok(Settings {
        muted: json.flag("muted")?,
        music_volume: byte("music_volume", MAX_VOLUME)?,
        effects_volume: byte("effects_volume", MAX_VOLUME)?,
        motion: match json.text("motion")? {
            "system" => Motion::System,
            "reduced" => Motion::Reduced,
            "full" => Motion::Full,
            _ => return Err(BadField("motion")),
        },
        speed: read_speed(json)?,
        vibration: json.flag("vibration")?,
        shortcuts: json.flag("shortcuts")?,
        look: byte("look", LAST_LOOK)?,
        name: clean_name(json.text("name")?),
        reflex: match read_mode(json, "reflex")? {
            Mode::Reflex(mode) => mode,
            _ => return Err(BadField("reflex")),
        },
        keymap: read_keymap(json.get("keys")).ok_or(BadField("keys"))?,
    })
}

fn write_keymap(keymap: &Keymap) -> Json {
    let mut object = Json::object();
    for action in Action::ALL {
        let keys = keymap.keys(action).map(|key| {
            Json::object()
                .with("key", Json::Text(key.name.clone()))
                .with("code", Json::Text(key.code.clone()))
        });
        object = object.with(action.slug(), Json::List(keys.collect()));
    }
    object
}

fn read_keymap(json: &Json) -> Option<Keymap> {
    let mut bindings = Vec::new();
    for action in Action::ALL {
        for key in json.list(action.slug()).ok()? {
            let key = Key::new(key.text("key").ok()?, key.text("code").ok()?);
            bindings.push((action, key));
        }
    }
    Keymap::from_bindings(bindings)
}

fn write_speed(speed: Speed) -> Json {
    Json::Integer(speed.percent().into())
}

fn read_speed(json: &Json) -> Result<Speed, BadField> {
    let percent = json.integer("speed", 0, u32::MAX.into())?;
    Speed::from_percent(percent as u32).ok_or(BadField("speed"))
}

fn write_date(date: Date) -> Json {
    Json::Text(date.to_string())
}

fn read_date(json: &Json, name: &'static str) -> Result<Date, BadField> {
    Date::parse(json.text(name)?).ok_or(BadField(name))
}

fn read_mode(json: &Json, name: &'static str) -> Result<Mode, BadField> {
    let key = json.text(name)?;
    let mode = Mode::ALL.into_iter().find(|mode| mode.key() == key);
    mode.ok_or(BadField(name))
}

fn read_score(json: &Json) -> Result<i32, BadField> {
    Ok(json.integer("score", i32::MIN.into(), i32::MAX.into())? as i32)
}
