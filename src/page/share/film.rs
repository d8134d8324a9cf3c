//! A replay or a figure as a GIF.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gloo_timers::future::TimeoutFuture;
use snakewire::web;
use snakewire_play::exhibit::{Exhibit, Form, Playhead};
use snakewire_play::{Options, Session};

use super::portrait::{Area, Portrait};

/// A longer replay shows its end.
const MOST_MOVES: u32 = 1500;
/// The autopilot never tires, so its film is cut here.
const AUTOPILOT_MOVES: u32 = 150;
/// The page gets a turn after this much work.
const SLICE_MS: u32 = 12;
/// The palette's entry for a pixel that stays as it was.
const UNCHANGED: u8 = 0;

pub struct Film {
    pub bytes: Vec<u8>,
    /// Whether it leaves out the start of a replay.
    pub is_cut: bool,
}

/// Films a figure's moves or a replay. Any other game is played by the autopilot.
pub async fn make(exhibit: &Exhibit, options: &Options, figure_width: u32) -> Option<Film> {
    let autopilot = options.autopilot || exhibit.form != Form::Figure && options.replay.is_none();
    let mut session = Session::new(Options { manual: true, autopilot, ..options.clone() }, 1, 0);
    let left_out = options.replay.as_ref().map_or(0, |it| it.moves().saturating_sub(MOST_MOVES));
    session.seek(left_out, 0);

    let (playhead, mut portrait) =
        (Playhead(&exhibit.moves), Portrait::new(exhibit, options, figure_width)?);
    let mut reel = Reel::new(portrait.canvas.width(), portrait.canvas.height());
    let mut slice_began = web::now();
    loop {
        session.refresh_frame();
        let changed = portrait.draw(session.game(), session.frame());
        let area = if reel.frames.is_empty() { reel.whole() } else { changed };
        let wait = playhead.wait(&session);
        reel.add(area, &pixels_in(&portrait, area), wait.unwrap_or(0));
        let is_enough =
            autopilot && exhibit.moves.is_empty() && session.game().moves() >= AUTOPILOT_MOVES;
        if wait.is_none() || playhead.has_ended(&session) || is_enough {
            break;
        }
        playhead.advance(&mut session, 0);
        if web::now().wrapping_sub(slice_began) > SLICE_MS {
            TimeoutFuture::new(0).await;
            slice_began = web::now();
        }
    }
    Some(Film { bytes: reel.encode()?, is_cut: left_out > 0 })
}

/// Red, green, blue and alpha for each pixel. An empty area has none.
fn pixels_in(portrait: &Portrait, Area { left, top, width, height }: Area) -> Vec<u8> {
    let [left, top, width, height] = [left, top, width, height].map(|it| it as i32);
    let image = portrait.pen.get_image_data(left, top, width, height);
    image.map(|image| image.data().0).unwrap_or_default()
}

/// The frames so far, each holding only what changed.
struct Reel {
    width: u32,
    height: u32,
    /// The picture after those frames. No pixel of a drawn one is transparent black.
    shown: Vec<[u8; 4]>,
    frames: Vec<Frame<'static>>,
    palette: Palette,
    elapsed_ms: u32,
}

impl Reel {
    fn new(width: u32, height: u32) -> Self {
        let shown = vec![[0; 4]; (width * height) as usize];
        Self { width, height, shown, frames: Vec::new(), palette: Palette::new(), elapsed_ms: 0 }
    }

    const fn whole(&self) -> Area {
        Area { left: 0, top: 0, width: self.width, height: self.height }
    }

    fn add(&mut self, area: Area, pixels: &[u8], wait_ms: u32) {
        // A GIF counts in hundredths of a second. Rounding the total keeps the pace true.
        let delay = ((self.elapsed_ms + wait_ms) / 10 - self.elapsed_ms / 10) as u16;
        self.elapsed_ms += wait_ms;
        let (pixels, _) = pixels.as_chunks::<4>();
        if pixels.is_empty() {
            self.frames
                .last_mut()
                .into_iter()
                .for_each(|last| last.delay = last.delay.saturating_add(delay));
            return;
        }
        let mut indices = vec![UNCHANGED; pixels.len()];
        let row_length = area.width as usize;
        for ((row, indices), y) in
            pixels.chunks(row_length).zip(indices.chunks_mut(row_length)).zip(area.top..)
        {
            let shown = &mut self.shown[(y * self.width + area.left) as usize..][..row_length];
            for x in 0..row_length {
                if shown[x] != row[x] {
                    (shown[x], indices[x]) = (row[x], self.palette.index_of(row[x]));
                }
            }
        }
        let mut frame = Frame::from_indexed_pixels(
            area.width as u16,
            area.height as u16,
            indices,
            Some(UNCHANGED),
        );
        (frame.left, frame.top) = (area.left as u16, area.top as u16);
        (frame.delay, frame.dispose) = (delay, DisposalMethod::Keep);
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    fn encode(self) -> Option<Vec<u8>> {
        let (width, height) = (self.width as u16, self.height as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, self.palette.colours.as_flattened()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame)).ok()?;
        encoder.into_inner().ok()
    }
}

/// One palette for the whole film, so that nothing flickers. A display has few colours, so they are
/// taken as they come, and one that is close to an earlier one shares its entry.
struct Palette {
    colours: Vec<[u8; 3]>,
    known: HashMap<[u8; 4], u8>,
    last: ([u8; 4], u8),
}

impl Palette {
    /// The eye cannot tell colours apart whose channels differ by this much in all.
    const CLOSE: u32 = 20;

    fn new() -> Self {
        Self { colours: vec![[0; 3]], known: HashMap::new(), last: ([0; 4], UNCHANGED) }
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        if self.last.0 != pixel {
            let index = self.known.get(&pixel).copied().unwrap_or_else(|| self.learn(pixel));
            self.last = (pixel, index);
        }
        self.last.1
    }

    fn learn(&mut self, pixel: [u8; 4]) -> u8 {
        let distance = |colour: &[u8; 3]| -> u32 {
            colour.iter().zip(pixel).map(|(ours, its)| u32::from(ours.abs_diff(its))).sum()
        };
        let nearest = self.colours.iter().map(distance).zip(0..=u8::MAX).skip(1).min();
        let index = match (nearest, u8::try_from(self.colours.len())) {
            (Some((distance, index)), free) if distance <= Self::CLOSE || free.is_err() => index,
            (_, free) => {
                self.colours.push([pixel[0], pixel[1], pixel[2]]);
                free.unwrap_or(u8::MAX)
            }
        };
        self.known.insert(pixel, index);
        index
    }
}
