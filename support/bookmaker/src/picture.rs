//! Converts the PPM image that a lesson saves to PNG.

use anyhow::{Context, Result};

pub fn encode_png(ppm: &[u8]) -> Result<Vec<u8>> {
    let (width, height, pixels) =
        parse_ppm(ppm).context("the lesson's picture is not a PPM image")?;
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Tiles repeat exactly, which compresses best without a filter.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(png)
}

fn parse_ppm(ppm: &[u8]) -> Option<(u32, u32, &[u8])> {
    let mut parts = ppm.strip_prefix(b"P6\n")?.splitn(3, |&byte| byte == b'\n');
    let (width, height) = str::from_utf8(parts.next()?).ok()?.split_once(' ')?;
    Some((width.parse().ok()?, height.parse().ok()?, parts.nth(1)?))
}
