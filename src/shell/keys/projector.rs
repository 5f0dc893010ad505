//! Playing a movie over the map, with keys to pause and rewind it.

use std::io;
use std::time::Duration;

use super::Desk;
use super::input::Key;
use super::screen::Page;
use crate::script::picture::Picture;
use crate::shell::terminal;

/// However short the delay, a movie stays slow enough to see.
const SHORTEST_FRAME: Duration = Duration::from_millis(30);
/// A frame lasts this fraction of the pause that a screenful of text gets.
const FRAMES_PER_PAUSE: u32 = 10;
const LEAP: usize = 10;

impl Desk {
    /// It stops at the last frame, and stays there until the player leaves.
    pub(super) fn play(&mut self, frames: &[(String, Picture)]) -> io::Result<()> {
        let Some(last) = frames.len().checked_sub(1) else { return Ok(()) };
        let delay = (self.delay / FRAMES_PER_PAUSE).max(SHORTEST_FRAME);
        let (mut shown, mut is_running) = (0, true);
        loop {
            self.renderer.screen = Some(terminal::size());
            self.screen.page =
                Some(Page { lines: self.renderer.frame(&frames[shown].0, &frames[shown].1), ..Page::default() });
            is_running &= shown < last;
            let space = if is_running { "pauses" } else { "plays" };
            let footer =
                format!("Frame {} of {}. Space {space}; arrows, Home and End move; Esc returns", shown + 1, last + 1);
            if !self.pause(delay, &footer)? && is_running {
                shown += 1;
                continue;
            }
            (shown, is_running) = match self.keyboard.next()? {
                Key::Char(' ') => (if shown == last { 0 } else { shown }, !is_running),
                Key::Named("left") => (shown.saturating_sub(1), false),
                Key::Named("right") => (last.min(shown + 1), false),
                Key::Named("up" | "pageup") => (shown.saturating_sub(LEAP), false),
                Key::Named("down" | "pagedown") => (last.min(shown + LEAP), false),
                Key::Named("home") => (0, false),
                Key::Named("end") => (last, false),
                Key::Resize => (shown, is_running),
                _ => break,
            };
        }
        self.screen.page = None;
        Ok(())
    }
}
