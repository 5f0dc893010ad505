//! Key mode: single keys over a full-screen map that is redrawn in place.

mod input;
mod overlay;
mod screen;

use std::io;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use self::input::{Key, Keyboard};
use self::screen::Screen;
use super::autosave::Autosave;
use super::console::sentence;
use super::driver::Driver;
use super::prompt::Prompt;
use super::render::{Line, Renderer};
use super::terminal::FullScreen;
use crate::play::INTERRUPT;
use crate::play::{Attendant, Outcome, Reply, Session, Wanted, quoted};
use crate::script::halt::Question;
use crate::script::manifest::Control;
use crate::script::output::Block;
use crate::script::style::Style;
use crate::script::types::Form;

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
    let delay = driver.session.control(Control::Delay).and_then(|delay| delay.as_int()).unwrap_or(0);
    let mut desk = Desk {
        screen: Screen::new(driver.console.in_color),
        keyboard: Keyboard::default(),
        renderer: driver.console.renderer.clone(),
        full_screen: FullScreen::enter()?,
        delay: Duration::from_millis(delay.max(0) as u64),
    };
    while driver.session.mode().keys.is_some() && !driver.has_quit {
        desk.renderer.theme = driver.session.rules().theme.clone();
        desk.present(&driver.session, reply)?;
        let line = desk.next_command(&driver.session, prompt)?;
        if !line.is_empty() {
            desk.screen.messages.clear();
        }
        let mut player = Player { desk: &mut desk, autosave: &mut driver.autosave, drawn: Instant::now(), total: 0 };
        reply = driver.session.run(&line, &mut player);
        INTERRUPT.store(false, Ordering::Relaxed);
        if let Some(path) = driver.settle(&mut reply) {
            // A file's output is plain lines, so it goes to the ordinary screen, where it can be scrolled.
            drop(desk.full_screen);
            driver.source(&path).and_then(|()| driver.console.flush())?;
            INTERRUPT.store(false, Ordering::Relaxed);
            desk.full_screen = FullScreen::enter()?;
            desk.screen.forget();
            reply.output.push(Block::text(format!("Ran {path}; its output will be on the screen when you leave.")));
        }
    }
    Ok((reply, desk.keyboard.typed_ahead()?))
}

impl Desk {
    fn look_at(&mut self, session: &Session) {
        let faulted = |halt: crate::script::halt::Halt| {
            Line::new(&halt.to_string().replace('\n', " "), self.renderer.style("error"))
        };
        let (picture, status) = (session.screen(), session.status());
        self.screen.messages.extend(picture.as_ref().err().or(status.as_ref().err()).cloned().map(faulted));
        self.screen.set_picture(picture.unwrap_or_default());
        let status = format!(
            "{}| {} ",
            self.renderer.status(&status.unwrap_or_default()),
            session.prompt().trim_end_matches("> ")
        );
        self.screen.status = (status, self.renderer.style("status"));
        self.screen.footer = Line::new(&session.mode().hint, Style { dim: true, ..Style::default() });
    }

    /// Shows a reply: text on the message lines, and anything larger over the map.
    fn present(&mut self, session: &Session, mut reply: Reply) -> io::Result<()> {
        if let Some(at) = reply.output.iter().position(|block| matches!(block, Block::Handover(_))) {
            let next = reply.output.split_off(at);
            self.hand_over(&std::mem::replace(&mut reply.output, next[1..].to_vec()), session.seat())?;
        }
        self.look_at(session);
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

    fn next_command(&mut self, session: &Session, prompt: &mut Prompt) -> io::Result<String> {
        let advisor = session.advisor();
        prompt.turn_to(session.seat());
        loop {
            if session.is_waiting() && !self.screen.draw().and_then(|()| self.keyboard.is_waiting(NEWS_INTERVAL))? {
                return Ok(String::new());
            }
            let line = match self.read_key()? {
                Key::Char(':') => self
                    .edit(":", Some(&advisor), &prompt.history())?
                    .inspect(|line| prompt.remember(&session.masked(line))),
                Key::Control('d') => Some("quit".into()),
                Key::Control('c') => self.notify("To leave, press Ctrl-D or type :quit."),
                key => match key.name().map(|name| (advisor.key(&name), name)) {
                    // One stray key must not end the game.
                    Some((Some(line), _)) if line == "quit" => {
                        let answer = self.obtain(&Wanted::new("Really quit?".into(), &Form::Flag))?;
                        Some(line).filter(|_| answer.as_deref() == Some("yes"))
                    }
                    Some((Some(line), _)) => self.fill_in(session, line)?,
                    Some((None, name)) if !matches!(key, Key::Enter | Key::Escape) => {
                        self.notify(&format!("`{name}` does nothing in this mode. Type :help for the keys."))
                    }
                    _ => None,
                },
            };
            if let Some(line) = line.filter(|line| !Session::is_blank(line)) {
                return Ok(line);
            }
        }
    }

    fn notify(&mut self, message: &str) -> Option<String> {
        self.screen.messages.push(Line::new(message, self.renderer.style("refusal")));
        None
    }

    /// Asks for each argument that a key's command needs. `None` if the player backs out.
    fn fill_in(&mut self, session: &Session, mut line: String) -> io::Result<Option<String>> {
        while let Some(wanted) = session.advisor().wanted(&line) {
            let Some(word) = self.obtain(&wanted)?.filter(|word| !word.is_empty()) else { return Ok(None) };
            line = format!("{line} {}", quoted(&word));
        }
        Ok(Some(line))
    }

    /// One key if the choices have keys, and otherwise a line. Enter alone gives an empty answer.
    fn obtain(&mut self, wanted: &Wanted) -> io::Result<Option<String>> {
        if wanted.keys.is_empty() {
            return self.edit(&format!("{} ", wanted.prompt.trim_end()), None, &[]);
        }
        let choices: Vec<String> =
            wanted.keys.iter().map(|(key, name)| format!("{}:{name}", key.to_uppercase())).collect();
        let question = format!("{} {}", wanted.prompt.trim_end(), choices.join(" "));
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
    autosave: &'a mut Autosave,
    drawn: Instant,
    /// The turns that were left when the command began.
    total: u32,
}

impl Player<'_> {
    fn watch(&mut self, session: &Session, reply: &mut Reply) -> io::Result<bool> {
        let left = session.turns_left();
        self.total = self.total.max(left);
        // With several people at the keyboard, the map may be another's by now.
        if (self.drawn.elapsed() > FRAME || !reply.output.is_empty()) && session.has_one_human() {
            self.desk.look_at(session);
            self.desk.screen.footer = progress(self.total - left, self.total);
            self.desk.post(&std::mem::take(&mut reply.output), false)?;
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

    fn ask(&mut self, output: Vec<Block>, question: &Question) -> String {
        let wanted = Wanted::new(super::repl::worded(question), &question.kind.form);
        self.desk.show(&output, false).and_then(|()| self.desk.obtain(&wanted)).ok().flatten().unwrap_or_default()
    }

    fn ask_secret(&mut self, prompt: &str) -> Option<String> {
        self.desk.edit_secret(prompt).ok().flatten()
    }

    fn carry_on(&mut self, session: &Session, reply: &mut Reply) -> bool {
        self.autosave.consider(session, reply);
        self.watch(session, reply).unwrap_or(false)
    }
}
