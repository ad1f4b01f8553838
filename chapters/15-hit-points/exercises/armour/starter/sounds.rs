pub const CLANG: Sound = Sound::new("clang", &[Tone::square(1400, 1300, 150)]);
