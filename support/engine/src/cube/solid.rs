//! Paints the net as a solid cube, with its floor sunk between its walls.
//!
//! There is no depth buffer. The floors form one box and the tops of the walls a larger one, so it
//! is enough to paint floors, then the sides of walls, then their tops, on the faces in sight.

use super::camera::CubeCamera;
use super::net::{FACES, Face};
use super::quad::{Quad, ScreenVector, Texture};
use super::vector::Vector;
use engine_core::Frame;
use engine_core::art::{DEFAULT_GLYPH_COLOUR, Sheet};
use engine_core::map::{FLOOR, WALL};
use engine_core::paint::{BACKGROUND, Canvas, Rect, Viewport};
use engine_core::view::Layer;
use std::f32::consts::SQRT_2;

/// How far the floor lies below the tops of the walls, in cells.
const WALL_HEIGHT: f32 = 0.3;
/// The screen space that a rotating cube needs, in edge lengths.
const ROTATION_SPACE: f32 = 1.58;
/// The minimum cell size in pixels. A larger cube is shown in part.
const MIN_CELL_SIZE: f32 = 22.0;
/// The minimum cosine between a face's normal and the camera, to paint the face and its sprites.
const MIN_FACE_COSINE: f32 = 0.02;
const MIN_SPRITE_COSINE: f32 = 0.14;
const AMBIENT_LIGHT: f32 = 0.58;
const SIDE_COLOUR: u32 = 0x70748c;
const STAR_COUNT: u32 = 260;
/// An entity with this glyph gets a marker while it is out of view.
const TRACKED_GLYPH: char = 'm';
const MARKER_COLOUR: u32 = 0xff4f5e;
/// The side of a marker in pixels, for the farthest and for the nearest entity.
const MARKER_SIZES: (f32, f32) = (20.0, 40.0);

pub struct Solid {
    pub size: i32,
    pub camera: CubeCamera,
    /// Which of its pictures each sprite shows.
    pub picture_index: usize,
}

impl Layer for Solid {
    fn paint(&self, canvas: &mut Canvas, frame: &Frame, sheet: &Sheet, viewport: &Viewport) {
        let area = viewport.area;
        let fitting_size = area.width.min(area.height) as f32 / (self.size as f32 * ROTATION_SPACE);
        let cell_size = fitting_size.max(MIN_CELL_SIZE);
        let renderer = Renderer {
            solid: self,
            frame,
            sheet,
            area,
            cell_size,
            centre: self.camera.focus * (1.0 - fitting_size / cell_size),
        };
        renderer.paint_stars(canvas);
        let mut visible_faces = Vec::new();
        for face in &FACES {
            if face.normal().dot(self.camera.out) > MIN_FACE_COSINE {
                visible_faces.push((face, renderer.list_visible_cells(face)));
            }
        }
        for paint_pass in [
            Renderer::paint_floors,
            Renderer::paint_wall_sides,
            Renderer::paint_wall_tops,
            Renderer::paint_sprites,
        ] {
            for (face, cells) in &visible_faces {
                paint_pass(&renderer, canvas, face, cells);
            }
        }
        renderer.paint_markers(canvas);
    }

    fn replaces_map(&self) -> bool {
        true
    }
}

/// A column and a row of a face, and the glyph there.
type Cell = (i32, i32, char);

struct Renderer<'a> {
    solid: &'a Solid,
    frame: &'a Frame,
    sheet: &'a Sheet,
    area: Rect,
    /// The side of a cell that faces the camera, in pixels.
    cell_size: f32,
    /// The point at the centre of the screen.
    centre: Vector,
}

impl Renderer<'_> {
    fn paint_floors(&self, canvas: &mut Canvas, face: &Face, cells: &[Cell]) {
        let texture = self.create_texture(FLOOR, face.colour, face.normal());
        let clamp_to_floor = |coordinate: i32| {
            (coordinate as f32).clamp(WALL_HEIGHT, self.solid.size as f32 - WALL_HEIGHT)
        };
        for &(x, y, glyph) in cells {
            if glyph != WALL {
                let corner =
                    self.get_point(face, clamp_to_floor(x), clamp_to_floor(y), WALL_HEIGHT);
                let across = face.right * (clamp_to_floor(x + 1) - clamp_to_floor(x));
                let down = face.down * (clamp_to_floor(y + 1) - clamp_to_floor(y));
                self.project_quad(corner, across, down)
                    .paint(canvas, &texture);
            }
        }
    }

    fn paint_wall_sides(&self, canvas: &mut Canvas, face: &Face, cells: &[Cell]) {
        for (dx, dy, along) in [(1, 0, face.down), (0, 1, face.right)] {
            let axis = face.right * dx as f32 + face.down * dy as f32;
            let sign = axis.dot(self.solid.camera.out).signum() as i32;
            let (dx, dy) = (dx * sign, dy * sign);
            let colour = shade_colour(face.colour, SIDE_COLOUR, 1.0);
            let texture = self.create_texture(WALL, colour, axis * sign as f32);
            for &(x, y, glyph) in cells {
                let neighbour = face.get_glyph(self.frame, self.solid.size, x + dx, y + dy);
                if glyph == WALL && neighbour.is_some_and(|neighbour| neighbour != WALL) {
                    let (x, y) = ((x + dx.max(0)) as f32, (y + dy.max(0)) as f32);
                    let side = self.project_quad(
                        self.get_point(face, x, y, 0.0),
                        along,
                        face.normal() * -WALL_HEIGHT,
                    );
                    side.paint(canvas, &texture);
                }
            }
        }
    }

    fn paint_wall_tops(&self, canvas: &mut Canvas, face: &Face, cells: &[Cell]) {
        let texture = self.create_texture(WALL, face.colour, face.normal());
        for &(x, y, glyph) in cells {
            if glyph == WALL {
                self.project_top(face, x, y).paint(canvas, &texture);
            }
        }
    }

    /// Sprites stand upright on screen, however their face is turned.
    fn paint_sprites(&self, canvas: &mut Canvas, face: &Face, cells: &[Cell]) {
        let cosine = face.normal().dot(self.solid.camera.out);
        let side = (self.cell_size * (0.3 + cosine).min(0.9)) as i32;
        // A sprite on an edge has the same position for both faces.
        let to_sprite_coordinate = |coordinate: i32| match coordinate {
            0 => WALL_HEIGHT / 2.0,
            _ if coordinate == self.solid.size - 1 => self.solid.size as f32 - WALL_HEIGHT / 2.0,
            _ => coordinate as f32 + 0.5,
        };
        for &(x, y, glyph) in cells {
            if cosine < MIN_SPRITE_COSINE || glyph == WALL || glyph == FLOOR {
                continue;
            }
            let (x, y) = self.project_point(self.get_point(
                face,
                to_sprite_coordinate(x),
                to_sprite_coordinate(y),
                WALL_HEIGHT / 2.0,
            ));
            let rect = Rect::new(x as i32 - side / 2, y as i32 - side / 2, side, side);
            if let Some(sprite) = self.sheet.find_by_glyph(glyph) {
                canvas.stamp(rect, sprite.picture(self.solid.picture_index));
            } else {
                canvas.write(
                    rect.x,
                    rect.y,
                    &glyph.to_string(),
                    side / 8,
                    DEFAULT_GLYPH_COLOUR,
                );
            }
        }
    }

    /// Marks each tracked entity that is out of view, beside the cube in the entity's direction.
    fn paint_markers(&self, canvas: &mut Canvas) {
        let (size, camera) = (self.solid.size, self.solid.camera);
        let (mut hidden, mut visible) = (Vec::new(), Vec::new());
        for (x, y) in self.frame.find_all(&[TRACKED_GLYPH]) {
            let Some(face) = Face::find_in_net(size, x, y) else {
                continue;
            };
            // At depth 0.5, a cell on an edge has the same point on both of its faces.
            let point = self.get_point(face, (x % size) as f32 + 0.5, (y % size) as f32 + 0.5, 0.5);
            let (left, top) = self.project_point(point);
            let is_on_screen = (0..self.area.width).contains(&(left as i32))
                && (0..self.area.height).contains(&(top as i32));
            match is_on_screen && face.normal().dot(camera.out) >= MIN_SPRITE_COSINE {
                true => visible.push(point),
                false => hidden.push(point),
            }
        }
        let Some(sprite) = self.sheet.find_by_glyph(TRACKED_GLYPH) else {
            return;
        };
        for point in hidden.into_iter().filter(|point| !visible.contains(point)) {
            let rect = self.place_marker(point);
            canvas.fill(rect, BACKGROUND);
            canvas.stamp(rect, sprite.picture(0));
            canvas.outline(rect, 2, MARKER_COLOUR);
        }
    }

    /// A square outside the cube's silhouette and inside the screen. It grows as `point` nears.
    fn place_marker(&self, point: Vector) -> Rect {
        let (size, camera) = (self.solid.size as f32, self.solid.camera);
        let offset = point - camera.focus;
        let distance = (offset.dot(offset).sqrt() / (size * SQRT_2)).min(1.0);
        let side = MARKER_SIZES.1 + (MARKER_SIZES.0 - MARKER_SIZES.1) * distance;

        let from_centre = point - self.centre;
        let angle = from_centre
            .dot(camera.up)
            .atan2(from_centre.dot(camera.right()));
        let direction = camera.right() * angle.cos() + camera.up * angle.sin();
        let extent = (direction.0.abs() + direction.1.abs() + direction.2.abs()) * size / 2.0;
        let radius = extent - self.centre.dot(direction) + side * 0.8 / self.cell_size;
        let (x, y) = self.project_vector(direction * radius);

        let half_width = (self.area.width as f32 - side) / 2.0;
        let half_height = (self.area.height as f32 - side) / 2.0;
        let scale = (half_width / x.abs()).min(half_height / y.abs()).min(1.0);
        let (left, top) = (half_width + x * scale, half_height + y * scale);
        Rect::new(left as i32, top as i32, side as i32, side as i32)
    }

    /// Paints the far hemisphere of a star field that rotates with the cube.
    fn paint_stars(&self, canvas: &mut Canvas) {
        let (camera, radius) = (self.solid.camera, self.area.width as f32 * 0.6);
        for star in 1..=STAR_COUNT {
            let hash_index = |salt: u32| (star * star).wrapping_mul(salt) as i32 as f32;
            let direction = Vector(
                hash_index(0x9e37_79b1),
                hash_index(0x85eb_ca6b),
                hash_index(0xc2b2_ae35),
            )
            .normalize();
            let x = self.area.width / 2 + (direction.dot(camera.right()) * radius) as i32;
            let y = self.area.height / 2 - (direction.dot(camera.up) * radius) as i32;
            let opacity = (direction.dot(camera.out) * -170.0) as u8;
            canvas.tint(Rect::new(x, y, 2, 2), 0xc5d0e0, opacity);
        }
    }

    /// The cells of `face` on screen. Their count is bounded, however large the cube is.
    fn list_visible_cells(&self, face: &Face) -> Vec<Cell> {
        let (size, margin) = (self.solid.size, 2.0 * self.cell_size);
        let right = self.area.width as f32 + margin;
        let bottom = self.area.height as f32 + margin;
        let first = self.project_top(face, 0, 0);
        let (mut low, mut high) = ((size, size), (0, 0));
        for corner in [
            (-margin, -margin),
            (right, -margin),
            (-margin, bottom),
            (right, bottom),
        ] {
            let (x, y) = first.compute_uv(corner);
            low = (low.0.min(x as i32), low.1.min(y as i32));
            high = (high.0.max(x as i32), high.1.max(y as i32));
        }
        let mut cells = Vec::new();
        for y in low.1.max(0)..high.1.min(size - 1) + 1 {
            for x in low.0.max(0)..high.0.min(size - 1) + 1 {
                let left = first.corner.0 + first.across.0 * x as f32 + first.down.0 * y as f32;
                let top = first.corner.1 + first.across.1 * x as f32 + first.down.1 * y as f32;
                if left > -margin && left < right && top > -margin && top < bottom {
                    cells.push((
                        x,
                        y,
                        face.get_glyph(self.frame, size, x, y).unwrap_or(FLOOR),
                    ));
                }
            }
        }
        cells
    }

    /// A glyph's picture in a colour, lit from the viewer's upper left.
    fn create_texture(&self, glyph: char, colour: u32, out: Vector) -> Texture {
        let camera = self.solid.camera;
        let light_direction = (camera.out + camera.up * 0.45 - camera.right() * 0.3).normalize();
        let light = AMBIENT_LIGHT + out.dot(light_direction).max(0.0) * (1.1 - AMBIENT_LIGHT);
        let side = self.sheet.size;
        let mut pixels = vec![colour; side * side];
        if let Some(sprite) = self.sheet.find_by_glyph(glyph) {
            for (pixel, source) in pixels.iter_mut().zip(sprite.picture(0)) {
                *pixel = shade_colour(source.unwrap_or(0), colour, light);
            }
        }
        Texture { side, pixels }
    }

    fn project_top(&self, face: &Face, x: i32, y: i32) -> Quad {
        let corner = self.get_point(face, x as f32, y as f32, 0.0);
        self.project_quad(corner, face.right, face.down)
    }

    /// A point on a face or below it, relative to the centre of the cube.
    fn get_point(&self, face: &Face, x: f32, y: f32, depth: f32) -> Vector {
        let half = self.solid.size as f32 / 2.0;
        face.right * (x - half) + face.down * (y - half) + face.normal() * (half - depth)
    }

    fn project_quad(&self, corner: Vector, across: Vector, down: Vector) -> Quad {
        Quad {
            corner: self.project_point(corner),
            across: self.project_vector(across),
            down: self.project_vector(down),
        }
    }

    fn project_point(&self, point: Vector) -> ScreenVector {
        let (x, y) = self.project_vector(point - self.centre);
        let Rect { width, height, .. } = self.area;
        (x + width as f32 / 2.0, y + height as f32 / 2.0)
    }

    fn project_vector(&self, direction: Vector) -> ScreenVector {
        let camera = &self.solid.camera;
        (
            direction.dot(camera.right()) * self.cell_size,
            direction.dot(camera.up) * -self.cell_size,
        )
    }
}

/// Multiplies `colour` by `filter` and by the factor `light`.
fn shade_colour(colour: u32, filter: u32, light: f32) -> u32 {
    let channel = |shift: u32| {
        let product = (colour >> shift & 0xff) * (filter >> shift & 0xff);
        u32::from((product as f32 * light / 255.0) as u8) << shift
    };
    channel(16) | channel(8) | channel(0)
}
