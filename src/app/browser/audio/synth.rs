//! Turns a note into short-lived nodes: a source, perhaps a filter, and an envelope.

use ringtail_arcade::sound::{Note, Wave};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext,
    BiquadFilterNode, BiquadFilterType, OscillatorType,
};

use super::mixer::Fader;

/// Longer than any one burst, so the noise never has to loop.
const NOISE_SECONDS: f32 = 0.5;
/// The fraction of its starting cutoff to which a filter closes.
const CLOSED_CUTOFF: f32 = 0.45;

pub struct Synth {
    context: BaseAudioContext,
    noise: AudioBuffer,
}

impl Synth {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        // A browser builds each wave's tables on first use. Better now than during play.
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(OscillatorType::Triangle);
        oscillator.set_type(OscillatorType::Square);
        oscillator.set_type(OscillatorType::Sawtooth);

        let rate = context.sample_rate();
        let samples = white_noise((rate * NOISE_SECONDS) as usize);
        let noise = context.create_buffer(1, samples.len() as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self {
            context: context.clone(),
            noise,
        })
    }

    /// A note that the browser refuses is skipped: play matters more than its sound.
    pub fn play(&self, mut note: Note, output: &Fader) {
        let mut pitch = f32::from(note.pitch);
        while self.voice(&note, pitch, output).is_ok()
            && let Some((layer, interval)) = note.instrument.layer
        {
            note.instrument = *layer;
            pitch += interval;
        }
    }

    fn voice(&self, note: &Note, pitch: f32, output: &Fader) -> Result<(), JsValue> {
        let envelope = envelope(note, output)?;
        let source = match oscillator_type(note.instrument.wave) {
            Some(shape) => self.tone(shape, note, pitch, envelope.input())?,
            None => self.noise(note, pitch, envelope.input())?,
        };
        source.start_with_when(note.start)?;
        source.stop_with_when(note.end())
    }

    fn tone(
        &self,
        shape: OscillatorType,
        note: &Note,
        pitch: f32,
        output: &AudioNode,
    ) -> Result<AudioScheduledSourceNode, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        tune(&oscillator.frequency(), note, pitch)?;
        if note.instrument.brightness > 0.0 {
            let filter = self.filter()?;
            let open = hertz(pitch) * note.instrument.brightness;
            let seconds = note.instrument.decay;
            sweep(
                &filter.frequency(),
                open,
                open * CLOSED_CUTOFF,
                note.start,
                seconds,
            )?;
            oscillator
                .connect_with_audio_node(&filter)?
                .connect_with_audio_node(output)?;
        } else {
            oscillator.connect_with_audio_node(output)?;
        }
        Ok(oscillator.into())
    }

    fn filter(&self) -> Result<BiquadFilterNode, JsValue> {
        let filter = self.context.create_biquad_filter()?;
        // A sweep would otherwise design the filter again for every sample, not for every block.
        js_sys::Reflect::set(
            &filter.frequency(),
            &"automationRate".into(),
            &"k-rate".into(),
        )?;
        Ok(filter)
    }

    fn noise(
        &self,
        note: &Note,
        pitch: f32,
        output: &AudioNode,
    ) -> Result<AudioScheduledSourceNode, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        let band = self.filter()?;
        band.set_type(BiquadFilterType::Bandpass);
        tune(&band.frequency(), note, pitch)?;
        source
            .connect_with_audio_node(&band)?
            .connect_with_audio_node(output)?;
        Ok(source.into())
    }
}

fn envelope(note: &Note, output: &Fader) -> Result<Fader, JsValue> {
    let instrument = &note.instrument;
    let peak = note.start + f64::from(instrument.attack);
    let let_go = peak.max(note.start + note.length);
    let fader = Fader::new(output.input(), 0.0)?;
    let gain = fader.input().gain();
    gain.set_value_at_time(0.0, note.start)?;
    gain.linear_ramp_to_value_at_time(instrument.level * note.velocity, peak)?;
    gain.set_target_at_time(0.0, peak, instrument.decay.into())?;
    if instrument.release < instrument.decay {
        gain.set_target_at_time(0.0, let_go, instrument.release.into())?;
    }
    Ok(fader)
}

fn tune(frequency: &AudioParam, note: &Note, pitch: f32) -> Result<(), JsValue> {
    let from = hertz(pitch + note.instrument.bend);
    sweep(
        frequency,
        from,
        hertz(pitch),
        note.start,
        note.instrument.slide,
    )
}

fn sweep(param: &AudioParam, from: f32, to: f32, start: f64, seconds: f32) -> Result<(), JsValue> {
    param.set_value(from);
    if seconds > 0.0 {
        param.set_value_at_time(from, start)?;
        param.exponential_ramp_to_value_at_time(to, start + f64::from(seconds))?;
    }
    Ok(())
}

fn oscillator_type(wave: Wave) -> Option<OscillatorType> {
    match wave {
        Wave::Sine => Some(OscillatorType::Sine),
        Wave::Triangle => Some(OscillatorType::Triangle),
        Wave::Square => Some(OscillatorType::Square),
        Wave::Sawtooth => Some(OscillatorType::Sawtooth),
        Wave::Noise => None,
    }
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// From a linear congruential generator, so that every render is the same.
fn white_noise(length: usize) -> Vec<f32> {
    let mut samples = vec![0.0; length];
    let mut state = 1_i32;
    for sample in &mut samples {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *sample = state as f32 / i32::MAX as f32;
    }
    samples
}
