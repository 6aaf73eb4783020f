// Runs in the page: measures rendered sound.

/** A jump is a click if it is this many times any other nearby... */
const CLICK_RATIO = 2;
/** ...which is between this many samples away (a click's own width) and a bass note's period... */
const CLICK_WIDTH = 8;
const CLICK_REACH = 720;
/** ...and if it is as large as a step of 54 dB below full scale would make it. */
const CLICK_FLOOR = 3 * 0.002;

const decibels = (amplitude) => Math.max(-120, Math.round(200 * Math.log10(amplitude)) / 10);

export class Recording {
  constructor(channels, rate) {
    this.channels = channels;
    this.rate = rate;
  }

  /** A view of the same samples. */
  between(from, to = Infinity) {
    const cut = (samples) => samples.subarray(from * this.rate, to * this.rate);
    return new Recording(this.channels.map(cut), this.rate);
  }

  /** In dB from full scale, as is `rms`. */
  peak() {
    let peak = 0;
    for (const samples of this.channels) for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
    return decibels(peak);
  }

  rms() {
    let energy = 0;
    for (const samples of this.channels) for (const sample of samples) energy += sample * sample;
    return decibels(Math.sqrt(energy / this.channels.length / this.channels[0].length));
  }

  /** The RMS of each successive stretch of `seconds`. */
  levels(seconds) {
    const length = Math.floor(this.channels[0].length / this.rate / seconds);
    return Array.from({ length }, (_, index) => this.between(index * seconds, (index + 1) * seconds).rms());
  }

  /** When the sound first reaches half of its peak. */
  onset() {
    const half = 10 ** (this.peak() / 20) / 2;
    return this.channels[0].findIndex((sample) => Math.abs(sample) >= half) / this.rate;
  }

  /**
   * The times of breaks in the waveform. In its fourth difference, smooth tones all but vanish,
   * and noise or a sawtooth's edges are crowds of spikes. Only a break is a lone one.
   */
  clicks() {
    const [left, right] = this.channels;
    const jumps = left.map((sample, index) => (sample + right[index]) / 2);
    for (let order = 0; order < 4; order++) {
      for (let index = 0; index < jumps.length - 1; index++) jumps[index] = jumps[index + 1] - jumps[index];
    }
    const times = [];
    for (let index = CLICK_REACH; index < jumps.length - CLICK_REACH - 4; index++) {
      const jump = Math.abs(jumps[index]);
      if (jump < CLICK_FLOOR) continue;
      let rival = 0;
      for (let away = CLICK_WIDTH; away <= CLICK_REACH && rival < jump; away++) {
        rival = Math.max(rival, Math.abs(jumps[index - away]), Math.abs(jumps[index + away]));
      }
      if (jump > CLICK_RATIO * rival) {
        times.push(index / this.rate);
        index += CLICK_REACH;
      }
    }
    return times;
  }

  /** Makes the fault of a bad loop: the sound skips `seconds` at time `at`. */
  spliced(at, seconds) {
    const splice = (samples) => samples.slice().copyWithin(at * this.rate, (at + seconds) * this.rate);
    return new Recording(this.channels.map(splice), this.rate).between(0, this.channels[0].length / this.rate - seconds);
  }
}
