//! Sprites, kept as text in the `art` directory so that anyone can redraw them.
//!
//! ```text
//! size 2                    every sprite is 2 x 2 pixels
//! colour g 38b764           a letter for a colour; `.` lets the ground show through
//! glyph r g a robot         the sprite for `r`, its colour in a terminal, and its name
//! gg g.                     one picture, or several side by side
//! g. gg
//! sprite spark              a sprite that a layer asks for by name
//! .g
//! g.
//! ```
//!
//! The engine itself looks up three optional sprites by name: `wall top` for a wall
//! whose face is hidden, `solid ground` for one with only walls around it, and `spark` for a flash.

use crate::error::{Error, fail};
use crate::map::FLOOR;

/// The text of a sprite sheet.
#[derive(Clone, Copy)]
pub struct Art(pub &'static str);

pub const ROBOTS: Art = Art(include_str!("../../art/robots.txt"));
pub const DUNGEON: Art = Art(include_str!("../../art/dungeon.txt"));

/// The colour of a glyph that has no sprite.
pub const DEFAULT_GLYPH_COLOUR: u32 = 0xffe08a;

impl Art {
    /// Parses the sheet. An invalid sheet ends the program with status 2.
    pub fn load_sheet(self) -> Sheet {
        Sheet::parse(self.0).unwrap_or_else(|error| fail(error.at("the sprite sheet")))
    }
}

/// A square of pixels, row by row. Each is `0xRRGGBB`, or `None` where the ground shows.
pub type Picture = Vec<Option<u32>>;

pub struct Sprite {
    pub glyph: Option<char>,
    /// Its name in messages, such as `a robot`.
    pub name: String,
    /// Its colour in a terminal and on a minimap.
    pub colour: u32,
    pub pictures: Vec<Picture>,
}

impl Sprite {
    /// The picture at `index`, modulo the picture count.
    pub fn picture(&self, index: usize) -> &Picture {
        &self.pictures[index % self.pictures.len()]
    }
}

/// All the sprites of one game.
#[derive(Default)]
pub struct Sheet {
    /// The side of every picture, in pixels.
    pub size: usize,
    palette: Vec<(char, u32)>,
    sprites: Vec<Sprite>,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Sheet, Error> {
        let mut sheet = Sheet::default();
        for (line_number, line) in (1..).zip(text.lines()) {
            sheet.parse_line(line).ok_or_else(|| {
                Error::new("expected a size, a colour, a sprite, or a row in known colours")
                    .at(format!("line {line_number}"))
            })?;
        }
        let area = sheet.size * sheet.size;
        let is_complete = |sprite: &&Sprite| {
            let pictures = &sprite.pictures;
            !pictures.is_empty() && pictures.iter().all(|picture| picture.len() == area)
        };
        match sheet.sprites.iter().find(|sprite| !is_complete(sprite)) {
            Some(sprite) => Err(Error::new("a picture is not square").at(&sprite.name)),
            None if area == 0 => Err(Error::new("the `size` line is missing")),
            None => Ok(sheet),
        }
    }

    pub fn find_by_glyph(&self, glyph: char) -> Option<&Sprite> {
        let mut sprites = self.sprites.iter();
        sprites.find(|sprite| sprite.glyph == Some(glyph))
    }

    pub fn find_by_name(&self, name: &str) -> Option<&Sprite> {
        self.sprites.iter().find(|sprite| sprite.name == name)
    }

    /// The sprite behind the transparent pixels of all others.
    pub fn find_floor(&self) -> Option<&Sprite> {
        self.find_by_glyph(FLOOR)
    }

    /// The single colour that represents `glyph`.
    pub fn get_colour(&self, glyph: char) -> u32 {
        let sprite = self.find_by_glyph(glyph);
        sprite.map_or(DEFAULT_GLYPH_COLOUR, |sprite| sprite.colour)
    }

    /// The name of `glyph`, such as `a robot`.
    pub fn describe(&self, glyph: char) -> String {
        let sprite = self.find_by_glyph(glyph);
        sprite.map_or_else(|| format!("`{glyph}`"), |sprite| sprite.name.clone())
    }

    fn parse_line(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] | ["//", ..] => {}
            ["size", size] => self.size = size.parse().ok()?,
            ["colour", letter, hex] => {
                let colour = u32::from_str_radix(hex, 16).ok()?;
                self.palette.push((letter.parse().ok()?, colour));
            }
            ["glyph", glyph, colour, ref name @ ..] => {
                let colour = self.find_colour(colour.parse().ok()?)?;
                self.add_sprite(Some(glyph.parse().ok()?), name, colour);
            }
            ["sprite", ref name @ ..] => self.add_sprite(None, name, 0),
            _ => self.add_rows(&words)?,
        }
        Some(())
    }

    fn add_sprite(&mut self, glyph: Option<char>, name: &[&str], colour: u32) {
        let (name, pictures) = (name.join(" "), Vec::new());
        self.sprites.push(Sprite {
            glyph,
            name,
            colour,
            pictures,
        });
    }

    fn add_rows(&mut self, rows: &[&str]) -> Option<()> {
        for (index, row) in rows.iter().enumerate() {
            let parse_pixel = |letter| match letter {
                '.' => Some(None),
                _ => self.find_colour(letter).map(Some),
            };
            let row: Picture = row.chars().map(parse_pixel).collect::<Option<_>>()?;
            let pictures = &mut self.sprites.last_mut()?.pictures;
            pictures.resize(rows.len(), Picture::new());
            (row.len() == self.size).then(|| pictures[index].extend(row))?;
        }
        Some(())
    }

    fn find_colour(&self, letter: char) -> Option<u32> {
        let entry = self.palette.iter().find(|(key, _)| *key == letter);
        entry.map(|(_, colour)| *colour)
    }
}
