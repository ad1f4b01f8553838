//! Plays a frame's sounds. Without an audio device, it silently does nothing.

use engine_core::sound::{SAMPLE_RATE, Sound};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

/// The size of the device's buffer, in samples: 50 ms.
const BUFFER_SIZE: u32 = SAMPLE_RATE / 20;

pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn new(is_enabled: bool) -> Speaker {
        Speaker(is_enabled.then(|| {
            let (sender, sounds) = mpsc::channel();
            let pending = VecDeque::new();
            // A separate thread, so that an unresponsive sound server does not block the game.
            std::thread::spawn(move || stream_samples(Mixer { sounds, pending }));
            sender
        }))
    }

    pub fn play_sounds(&self, sounds: Vec<Sound>) {
        let Some(sender) = &self.0 else { return };
        for sound in sounds {
            let _ = sender.send(sound);
        }
    }
}

/// Sums overlapping sounds.
struct Mixer {
    sounds: Receiver<Sound>,
    pending: VecDeque<f32>,
}

impl Mixer {
    /// The next `count` samples. Between sounds they are silence.
    fn take_samples(&mut self, count: usize) -> impl Iterator<Item = f32> {
        for sound in self.sounds.try_iter() {
            let samples = sound.samples();
            self.pending
                .resize(self.pending.len().max(samples.len()), 0.0);
            for (sum, sample) in self.pending.iter_mut().zip(samples) {
                *sum = (*sum + sample).clamp(-1.0, 1.0);
            }
        }
        (0..count).map(|_| self.pending.pop_front().unwrap_or(0.0))
    }
}

/// PulseAudio's protocol, which PipeWire also speaks, needs no C library to build. The crate's
/// own `Client` clears a megabyte for each message, which keeps a debug build's core busy.
#[cfg(target_os = "linux")]
fn stream_samples(mut mixer: Mixer) -> Option<()> {
    use pulseaudio::protocol::{self, Command, MAX_VERSION};
    use std::{io::BufReader, os::unix::net::UnixStream};

    // A server that asks for no cookie still rejects one of another length.
    const NO_COOKIE: [u8; 256] = [0; 256];

    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let (mut writer, mut replies) = (&socket, BufReader::new(&socket));
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let auth = Command::Auth(protocol::AuthParams {
        version: MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie: cookie.unwrap_or(NO_COOKIE.to_vec()),
    });
    protocol::write_command_message(&mut writer, 0, &auth, MAX_VERSION).ok()?;
    let (_, server): (_, protocol::AuthReply) =
        protocol::read_reply_message(&mut replies, MAX_VERSION).ok()?;
    let version = server.version.min(MAX_VERSION);

    let mut properties = protocol::Props::new();
    properties.set(protocol::Prop::ApplicationName, c"Rocks & Robots");
    protocol::write_command_message(&mut writer, 1, &Command::SetClientName(properties), version)
        .ok()?;
    protocol::read_reply_message::<protocol::SetClientNameReply>(&mut replies, version).ok()?;

    let mut params = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        ..Default::default()
    };
    params.flags.adjust_latency = true;
    params.buffer_attr.target_length = BUFFER_SIZE * size_of::<f32>() as u32;
    protocol::write_command_message(
        &mut writer,
        2,
        &Command::CreatePlaybackStream(params),
        version,
    )
    .ok()?;
    let (_, stream): (_, protocol::CreatePlaybackStreamReply) =
        protocol::read_reply_message(&mut replies, version).ok()?;

    let mut requested_bytes = stream.requested_bytes as usize;
    loop {
        let samples = mixer.take_samples(requested_bytes / size_of::<f32>());
        let bytes: Vec<u8> = samples.flat_map(f32::to_le_bytes).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(&mut writer, stream.channel, &bytes, 0).ok()?;
        }
        requested_bytes -= bytes.len();
        if let (_, Command::Request(request)) =
            protocol::read_command_message(&mut replies, version).ok()?
        {
            requested_bytes += request.length as usize;
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn stream_samples(mut mixer: Mixer) -> Option<()> {
    let params = tinyaudio::OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BUFFER_SIZE as usize / 2,
    };
    let fill_buffer = move |samples: &mut [f32]| {
        let count = samples.len() / 2;
        for (channels, sample) in samples.chunks_mut(2).zip(mixer.take_samples(count)) {
            channels.fill(sample);
        }
    };
    let _device = tinyaudio::run_output_device(params, fill_buffer).ok()?;
    loop {
        std::thread::park();
    }
}
