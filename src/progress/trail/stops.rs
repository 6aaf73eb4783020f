//! Written by `cargo run --example trail -- index`, from the files in `public/trail`.

use super::Stop;
use crate::engine::course::Land::*;
use crate::games::GameKind::*;

#[rustfmt::skip]
pub const STOPS: &[Stop] = &[
    Stop { slug: "1-1-first-flight", title: "First Flight", game: Raccoon, land: Hills, fingerprint: 0xc4a7d1e1c9873b72, medals: [44, 55, 66, 70] },
    Stop { slug: "1-2-pocket-change", title: "Pocket Change", game: CoinRush, land: Hills, fingerprint: 0x3b30320ad724f802, medals: [42, 72, 102, 110] },
    Stop { slug: "1-3-drum-along", title: "Drum Along", game: Reflex, land: Hills, fingerprint: 0x0d05c15f47fff9f8, medals: [24, 58, 93, 118] },
    Stop { slug: "1-4-hoop-dreams", title: "Hoop Dreams", game: Raccoon, land: Hills, fingerprint: 0xfc9e942e9cb44467, medals: [44, 79, 104, 122] },
    Stop { slug: "1-5-boing", title: "Boing!", game: CoinRush, land: Hills, fingerprint: 0xb443c196798cb428, medals: [70, 89, 106, 114] },
    Stop { slug: "1-6-hot-air", title: "Hot Air", game: Raccoon, land: Hills, fingerprint: 0x54011cc24dbffcc9, medals: [60, 72, 84, 95] },
    Stop { slug: "1-7-rainy-day", title: "Rainy Day", game: CoinRush, land: Hills, fingerprint: 0x31cdc32a92c85eb6, medals: [85, 104, 121, 131] },
    Stop { slug: "1-8-tail-feathers", title: "Tail Feathers", game: Raccoon, land: Hills, fingerprint: 0x275ee3a88e0b1410, medals: [75, 91, 108, 113] },
    Stop { slug: "2-1-mind-the-gap", title: "Mind the Gap", game: Raccoon, land: Town, fingerprint: 0x5e83186702f4a724, medals: [38, 49, 61, 67] },
    Stop { slug: "2-2-night-tram", title: "Night Tram", game: CoinRush, land: Town, fingerprint: 0xdcd0db238b4b8b35, medals: [53, 65, 77, 94] },
    Stop { slug: "2-3-lantern-waltz", title: "Lantern Waltz", game: Reflex, land: Town, fingerprint: 0x9215d8f7e0000a88, medals: [45, 85, 126, 167] },
    Stop { slug: "2-4-rush-hour", title: "Rush Hour", game: Raccoon, land: Town, fingerprint: 0x6652f3e7f7ce43c6, medals: [50, 59, 69, 78] },
    Stop { slug: "2-5-street-sweeper", title: "Street Sweeper", game: CoinRush, land: Town, fingerprint: 0x68fb2a6660cfd3ce, medals: [58, 69, 81, 88] },
    Stop { slug: "2-6-copycat", title: "Copycat", game: Reflex, land: Town, fingerprint: 0x047b9fc4435fae2d, medals: [47, 79, 112, 144] },
    Stop { slug: "2-7-iron-serpent", title: "Iron Serpent", game: Raccoon, land: Town, fingerprint: 0x4428d78673288d66, medals: [50, 58, 66, 78] },
    Stop { slug: "2-8-stop-thief", title: "Stop, Thief!", game: CoinRush, land: Town, fingerprint: 0xd248c90b31cccbf7, medals: [74, 82, 91, 101] },
    Stop { slug: "3-1-heavy-weather", title: "Heavy Weather", game: Raccoon, land: Peaks, fingerprint: 0xb44cbe55a143ad27, medals: [58, 69, 81, 91] },
    Stop { slug: "3-2-thin-ice", title: "Thin Ice", game: CoinRush, land: Peaks, fingerprint: 0xe73d7a0171760f90, medals: [62, 77, 93, 103] },
    Stop { slug: "3-3-avalanche", title: "Avalanche", game: Reflex, land: Peaks, fingerprint: 0x75adc96e7b16334b, medals: [56, 125, 163, 173] },
    Stop { slug: "3-4-ice-xylophone", title: "Ice Xylophone", game: Raccoon, land: Peaks, fingerprint: 0x491f68db53af8591, medals: [50, 58, 66, 81] },
    Stop { slug: "3-5-high-dive", title: "High Dive", game: CoinRush, land: Peaks, fingerprint: 0x4f5f6987e72a8653, medals: [58, 64, 70, 83] },
    Stop { slug: "3-6-black-run", title: "Black Run", game: Raccoon, land: Peaks, fingerprint: 0xada2b1767ee77cdf, medals: [55, 65, 75, 90] },
    Stop { slug: "3-7-dont-look-down", title: "Don’t Look Down", game: CoinRush, land: Peaks, fingerprint: 0x8cf25a6347ef333e, medals: [63, 72, 82, 101] },
    Stop { slug: "3-8-give-it-back", title: "Give It Back!", game: Raccoon, land: Peaks, fingerprint: 0x058d592d28e549c1, medals: [126, 138, 151, 160] },
];
