//! Key mode: single keys over a full-screen map that is redrawn in place.

mod input;
mod overlay;
mod screen;

use std::io;
use std::time::{Duration, Instant};

use self::input::{Key, Keyboard};
use self::screen::Screen;
use super::console::sentence;
use super::driver::Driver;
use super::prompt::Prompt;
use super::render::{Line, Renderer, worded};
use super::session::{self, Attendant};
use super::terminal::FullScreen;
use crate::play::{Actor, Field, Game, Outcome, Progress, Reply, View, is_blank, quoted};
use crate::script::halt::Question;
use crate::script::manifest::Control;
use crate::script::output::Block;
use crate::script::style::Style;

/// How often the map is redrawn while turns go by.
const FRAME: Duration = Duration::from_millis(40);

/// How often a shared world is asked for news while it is another's turn.
const NEWS_INTERVAL: Duration = Duration::from_secs(1);

/// The full screen and the keyboard, while key mode lasts.
struct Desk {
    screen: Screen,
    keyboard: Keyboard,
    renderer: Renderer,
    full_screen: FullScreen,
    /// The pause after a screenful of messages and between the frames of a movie.
    delay: Duration,
}

/// Plays until the game leaves its key modes. Returns a reply that is still to be shown, and whatever
/// was typed ahead.
pub fn run(driver: &mut Driver, prompt: &mut Prompt, mut reply: Reply) -> io::Result<(Reply, String)> {
    let delay = driver.session.game().table().control(Control::Delay).and_then(|delay| delay.as_int()).unwrap_or(0);
    let mut desk = Desk {
        screen: Screen::new(driver.console.in_color),
        keyboard: Keyboard::default(),
        renderer: driver.console.renderer.clone(),
        full_screen: FullScreen::enter()?,
        delay: Duration::from_millis(delay.max(0) as u64),
    };
    while driver.session.view().mode().keys.is_some() && !driver.has_quit {
        desk.renderer.manner = driver.session.manner();
        desk.present(&driver.session.view(), reply)?;
        let line = desk.next_command(&driver.session.view(), prompt)?;
        if !line.is_empty() {
            desk.screen.messages.clear();
        }
        let mut player = Player { desk: &mut desk, drawn: Instant::now() };
        reply = session::run(&mut *driver.session, &line, &mut player);
        driver.cancel.withdraw();
        if let Some(path) = driver.settle(&mut reply) {
            // A file's output is plain lines, so it goes to the ordinary screen, where it can be scrolled.
            drop(desk.full_screen);
            driver.source(&path).and_then(|()| driver.console.flush())?;
            driver.cancel.withdraw();
            desk.full_screen = FullScreen::enter()?;
            desk.screen.forget();
            reply.output.push(Block::text(format!("Ran {path}; its output will be on the screen when you leave.")));
        }
    }
    Ok((reply, desk.keyboard.typed_ahead()?))
}

impl Desk {
    fn look_at(&mut self, view: &View) {
        let faulted = |halt: crate::script::halt::Halt| {
            Line::new(&halt.to_string().replace('\n', " "), self.renderer.style("error"))
        };
        let (picture, status) = (view.screen(), view.status());
        self.screen.messages.extend(picture.as_ref().err().or(status.as_ref().err()).cloned().map(faulted));
        self.screen.set_picture(picture.unwrap_or_default());
        let status = format!("{}| {} ", self.renderer.status(&status.unwrap_or_default(), usize::MAX), view.prompt());
        self.screen.status = (status, self.renderer.style("status"));
        self.screen.footer = Line::new(&view.mode().hint, Style { dim: true, ..Style::default() });
    }

    /// Shows a reply: text on the message lines, and anything larger over the map.
    fn present(&mut self, view: &View, mut reply: Reply) -> io::Result<()> {
        if let Some(at) = reply.output.iter().position(|block| matches!(block, Block::Handover(_))) {
            let next = reply.output.split_off(at);
            self.hand_over(&std::mem::replace(&mut reply.output, next[1..].to_vec()), view.seat())?;
        }
        self.look_at(view);
        let notes =
            reply.log.iter().chain(&reply.warnings).map(|note| Block::Text(note.clone(), self.renderer.style("error")));
        let mut output: Vec<Block> = notes.collect();
        let must_be_read = reply.was_look || reply.outcome == Outcome::Error || !reply.warnings.is_empty();
        output.append(&mut reply.output);
        if reply.outcome != Outcome::Ok {
            let role = if reply.outcome == Outcome::Refused { "refusal" } else { "error" };
            output.push(Block::Text(sentence(&reply), self.renderer.style(role)));
        }
        self.show(&output, must_be_read)
    }

    fn next_command(&mut self, view: &View, prompt: &mut Prompt) -> io::Result<String> {
        prompt.turn_to(view.seat());
        loop {
            if view.is_waiting() && !self.screen.draw().and_then(|()| self.keyboard.is_waiting(NEWS_INTERVAL))? {
                return Ok(String::new());
            }
            let line = match self.read_key()? {
                Key::Char(':') => {
                    self.edit(":", Some(view), &prompt.history())?.inspect(|line| prompt.remember(&view.masked(line)))
                }
                Key::Control('d') => Some("quit".into()),
                Key::Control('c') => self.notify("To leave, press Ctrl-D or type :quit."),
                key => match key.name().map(|name| (view.key(&name), name)) {
                    // One stray key must not end the game.
                    Some((Some(line), _)) if line == "quit" => {
                        let Question { text, kind } = Question::yes_or_no("Really quit?", false);
                        let answer = self.obtain(&Field::new(text, &kind))?;
                        Some(line).filter(|_| answer.as_deref() == Some("yes"))
                    }
                    Some((Some(line), _)) => self.fill_in(view, line)?,
                    Some((None, name)) if !matches!(key, Key::Enter | Key::Escape) => {
                        self.notify(&format!("`{name}` does nothing in this mode. Type :help for the keys."))
                    }
                    _ => None,
                },
            };
            if let Some(line) = line.filter(|line| !is_blank(line)) {
                return Ok(line);
            }
        }
    }

    fn notify(&mut self, message: &str) -> Option<String> {
        self.screen.messages.push(Line::new(message, self.renderer.style("refusal")));
        None
    }

    /// Asks for each argument that a key's command needs. `None` if the player backs out.
    fn fill_in(&mut self, view: &View, mut line: String) -> io::Result<Option<String>> {
        while let Some(wanted) = view.wanted(&line) {
            let Some(word) = self.obtain(&wanted)?.filter(|word| !word.is_empty()) else { return Ok(None) };
            line = format!("{line} {}", quoted(&word));
        }
        Ok(Some(line))
    }

    /// One key if the choices have keys, and otherwise a line. Enter alone gives an empty answer.
    fn obtain(&mut self, wanted: &Field) -> io::Result<Option<String>> {
        if wanted.keys.is_empty() {
            return self.edit(&format!("{} ", wanted.label.trim_end()), None, &[]);
        }
        let choices: Vec<String> =
            wanted.keys.iter().map(|(key, name)| format!("{}:{name}", key.to_uppercase())).collect();
        let question = format!("{} {}", wanted.label.trim_end(), choices.join(" "));
        let before = self.screen.messages.clone();
        self.renderer.screen = Some(super::terminal::size());
        self.screen.messages.extend(self.renderer.text(&question, self.renderer.style("prompt")));
        let answer = loop {
            match self.read_key()? {
                Key::Escape | Key::Control('c' | 'd') => break None,
                Key::Enter => break Some(String::new()),
                key if let Some(name) = key.name().and_then(|key| wanted.keys.get(&key)) => break Some(name.clone()),
                _ => {}
            }
        };
        self.screen.messages = before;
        Ok(answer)
    }

    /// Draws the screen and waits for a key, following resizes and redraws meanwhile.
    fn read_key(&mut self) -> io::Result<Key> {
        loop {
            if !self.keyboard.is_waiting(Duration::ZERO)? {
                self.screen.draw()?;
            }
            match self.keyboard.next()? {
                Key::Control('z') => self.full_screen.suspend()?,
                Key::Resize | Key::Control('l') => {}
                key => return Ok(key),
            }
            self.screen.forget();
        }
    }
}

struct Player<'a> {
    desk: &'a mut Desk,
    drawn: Instant,
}

impl Player<'_> {
    fn watch(&mut self, game: &Game, actor: Actor, Progress { news, done, left }: &mut Progress) -> io::Result<bool> {
        // With several people at the keyboard, the map may be another's by now.
        if (self.drawn.elapsed() > FRAME || !news.output.is_empty()) && game.table().seating().humans() == 1 {
            self.desk.look_at(&game.view(actor));
            self.desk.screen.footer = progress(*done, done.saturating_add(*left));
            self.desk.post(&std::mem::take(&mut news.output), false)?;
            self.desk.screen.draw()?;
            self.drawn = Instant::now();
        }
        Ok(!self.desk.keyboard.take_interrupt()?)
    }
}

fn progress(done: u32, total: u32) -> Line {
    const WIDTH: usize = 30;
    let bar = "#".repeat(WIDTH * done as usize / total.max(1) as usize);
    let bar = if total > 1 { format!("[{bar:WIDTH$}] {done}/{total} turns; ") } else { String::new() };
    Line::new(&format!("{bar}Esc or Ctrl-C stops"), Style::default())
}

impl Attendant for Player<'_> {
    fn can_ask(&self) -> bool {
        true
    }

    fn ask(&mut self, output: Vec<Block>, field: &Field) -> Option<String> {
        let wanted = Field { label: worded(field), ..field.clone() };
        self.desk.show(&output, false).ok()?;
        if field.is_secret { self.desk.edit_secret(&wanted.label) } else { self.desk.obtain(&wanted) }.ok().flatten()
    }

    fn carry_on(&mut self, game: &Game, actor: Actor, progress: &mut Progress) -> bool {
        self.watch(game, actor, progress).unwrap_or(false)
    }
}
