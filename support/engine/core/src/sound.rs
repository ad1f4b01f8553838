//! Sounds as plain data: a name, and a few tones from which the samples are synthesized.

use crate::hash::hash_to_byte;

/// Samples per second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The peak amplitude, with headroom for mixing several sounds.
const VOLUME: f32 = 0.25;

/// Tones that play one after the other.
///
/// ```
/// use engine_core::sound::{SAMPLE_RATE, Sound, Tone};
///
/// const BEEP: Sound = Sound::new("beep", &[Tone::square(440, 880, 1000)]);
/// assert_eq!(BEEP.samples().len(), SAMPLE_RATE as usize);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub name: &'static str,
    tones: &'static [Tone],
}

/// A note that slides from one pitch to another, in hertz, and fades out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    is_noise: bool,
    pitch: (u32, u32),
    millis: u32,
}

impl Sound {
    pub const fn new(name: &'static str, tones: &'static [Tone]) -> Sound {
        Sound { name, tones }
    }

    /// One channel of samples between -1 and 1, at [`SAMPLE_RATE`].
    pub fn samples(&self) -> Vec<f32> {
        let mut samples = Vec::new();
        for tone in self.tones {
            tone.append_samples(&mut samples);
        }
        samples
    }
}

impl Tone {
    /// A square wave that slides from `from` to `to` hertz in `millis` milliseconds.
    pub const fn square(from: u32, to: u32, millis: u32) -> Tone {
        Tone {
            is_noise: false,
            pitch: (from, to),
            millis,
        }
    }

    /// White noise, resampled at a pitch that slides from `from` to `to` hertz.
    pub const fn noise(from: u32, to: u32, millis: u32) -> Tone {
        Tone {
            is_noise: true,
            ..Tone::square(from, to, millis)
        }
    }

    fn append_samples(&self, samples: &mut Vec<f32>) {
        let sample_count = u64::from(self.millis) * u64::from(SAMPLE_RATE) / 1000;
        let (from, to) = (self.pitch.0 as f32, self.pitch.1 as f32);
        let mut half_periods = 0.0;
        for index in 0..sample_count {
            let progress = index as f32 / sample_count as f32;
            half_periods += 2.0 * (from + (to - from) * progress) / SAMPLE_RATE as f32;
            let mut bits = half_periods as u32;
            if self.is_noise {
                bits = hash_to_byte(bits);
            }
            let level = if bits & 1 == 0 { VOLUME } else { -VOLUME };
            samples.push(level * (1.0 - progress));
        }
    }
}
