//! The part of the audio graph that lasts: two volumes, an echo, a limiter and a master switch.

use wasm_bindgen::JsValue;
use web_sys::{AudioNode, BaseAudioContext, BiquadFilterType, GainNode};

/// Seconds late, gain, and place from left (-1) to right (1). Without feedback, an echo soon ends.
const ECHOES: [(f64, f32, f32); 2] = [(0.11, 0.2, -0.8), (0.23, 0.15, 0.8)];
/// The echo keeps to the middle of the spectrum, so that bass and drums stay crisp.
const ECHO_BAND_HZ: f32 = 900.0;
const LIMITER_THRESHOLD_DB: f32 = -8.0;
/// The time constant of a change of gain, in seconds: quick, yet with no click.
const FADE: f64 = 0.015;

pub struct Mixer {
    pub music: Fader,
    pub effects: Fader,
    pub master: Fader,
}

impl Mixer {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let master = Fader::new(&context.destination(), 1.0)?;

        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(LIMITER_THRESHOLD_DB);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.connect_with_audio_node(master.input())?;

        let mix = Fader::new(&limiter, 1.0)?;
        let band = context.create_biquad_filter()?;
        band.set_type(BiquadFilterType::Bandpass);
        band.frequency().set_value(ECHO_BAND_HZ);
        mix.input().connect_with_audio_node(&band)?;
        for (seconds, gain, place) in ECHOES {
            let delay = context.create_delay()?;
            delay.delay_time().set_value(seconds as f32);
            let panner = context.create_stereo_panner()?;
            panner.pan().set_value(place);
            band.connect_with_audio_node(&delay)?
                .connect_with_audio_node(&panner)?
                .connect_with_audio_node(Fader::new(&limiter, gain)?.input())?;
        }

        Ok(Self {
            music: Fader::new(mix.input(), 0.0)?,
            effects: Fader::new(mix.input(), 0.0)?,
            master,
        })
    }
}

/// A gain stage. Once dropped, the browser collects it when the last note through it ends.
pub struct Fader(GainNode);

impl Fader {
    pub fn new(output: &AudioNode, gain: f32) -> Result<Self, JsValue> {
        let node = output.context().create_gain()?;
        node.gain().set_value(gain);
        node.connect_with_audio_node(output)?;
        Ok(Self(node))
    }

    pub fn input(&self) -> &GainNode {
        &self.0
    }

    pub fn fade_to(&self, gain: f32) {
        let now = self.0.context().current_time();
        let _ = self.0.gain().set_target_at_time(gain, now, FADE);
    }

    /// Silences at once. On a stopped clock a fade would wait, and be heard later.
    pub fn cut(&self) {
        let _ = self.0.disconnect();
    }
}
