//! Key mode: single keys over a full-screen map that is redrawn in place.

mod input;
mod line;
mod overlay;
mod painter;
mod projector;
mod screen;
mod sidebar;

use std::io;
use std::time::{Duration, Instant};

use self::input::{Key, Keyboard};
use self::screen::Screen;
use super::driver::Driver;
use super::outlook::Outlook;
use super::prompt::{NEWS_INTERVAL, Prompt};
use super::render::{Line, Renderer, worded};
use super::session::{self, Attendant, Session};
use super::terminal::{self, FullScreen};
use crate::host::wire::RECENT_MESSAGES;
use crate::play::{Field, Outcome, Progress, Reply, is_blank, quoted};
use crate::script::halt::Question;
use crate::script::output::Block;
use crate::script::picture::Picture;
use crate::script::style::Style;

/// How often the map is redrawn while turns go by.
const FRAME: Duration = Duration::from_millis(40);

/// The full screen and the keyboard, while key mode lasts.
struct Desk {
    screen: Screen,
    keyboard: Keyboard,
    renderer: Renderer,
    full_screen: FullScreen,
    /// The pause after a screenful of messages and between the frames of a movie.
    delay: Duration,
    /// What stood above the map before the last command. It comes back after a page that only looked.
    earlier_messages: Vec<Line>,
}

/// Plays until the game leaves its key modes. Returns a reply that is still to be shown, and whatever
/// was typed ahead.
pub fn run(driver: &mut Driver, prompt: &mut Prompt, mut reply: Reply) -> io::Result<(Reply, String)> {
    let mut desk = Desk {
        screen: Screen::new(driver.console.in_color),
        keyboard: Keyboard::default(),
        renderer: driver.console.renderer.clone(),
        full_screen: FullScreen::enter()?,
        delay: Duration::from_millis(driver.session.manner().delay),
        earlier_messages: Vec::new(),
    };
    while driver.session.view().key_hint().is_some() && !driver.has_quit {
        desk.renderer.manner = driver.session.manner();
        desk.present(&*driver.session.view(), reply)?;
        let line = desk.next_command(&mut *driver.session, prompt)?;
        if !line.is_empty() {
            desk.earlier_messages = std::mem::take(&mut desk.screen.messages);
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
    fn look_at(&mut self, view: &dyn Outlook) {
        let (size, error) = (terminal::size(), self.renderer.style("error"));
        let sidebar = if size.columns >= screen::WIDE { view.sidebar() } else { Ok(Vec::new()) };
        let (picture, status) = (view.screen(), view.status());
        let fault = picture.as_ref().err().or(status.as_ref().err()).or(sidebar.as_ref().err());
        self.screen.messages.extend(fault.map(|halt| Line::new(&halt.to_string().replace('\n', " "), error)));
        self.screen.set_picture(picture.unwrap_or_default());
        self.screen.sidebar = sidebar.unwrap_or_default();
        self.screen.news = view.messages(RECENT_MESSAGES);
        self.screen.renderer = self.renderer.clone();
        let mode = format!("| {} ", if view.is_waiting() { "not your turn" } else { view.prompt() });
        let status = self.renderer.status(&status.unwrap_or_default(), size.columns.saturating_sub(mode.len()));
        self.screen.status = (format!("{status}{mode}"), self.renderer.style("status"));
        self.screen.footer = Line::new(view.key_hint().unwrap_or_default(), Style { dim: true, ..Style::default() });
    }

    /// Shows a reply: text on the message lines, and anything larger over the map.
    fn present(&mut self, view: &dyn Outlook, mut reply: Reply) -> io::Result<()> {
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
            output.push(Block::Text(reply.sentence(), self.renderer.style(role)));
        }
        if self.show(&output, must_be_read)? && reply.was_look {
            self.screen.messages = std::mem::take(&mut self.earlier_messages);
        }
        Ok(())
    }

    /// The next line to run, which is empty if there is only news to fetch.
    fn next_command(&mut self, session: &mut dyn Session, prompt: &mut Prompt) -> io::Result<String> {
        let view = &*session.view();
        prompt.turn_to(view.seat());
        loop {
            if self.keyboard.has_interrupt()? {
                prompt.waiting.clear();
            }
            if let Some(line) = prompt.waiting.pop_front() {
                prompt.remember(&view.masked(&line));
                return Ok(line);
            }
            while session.is_shared() && !self.screen.draw().and_then(|()| self.keyboard.is_waiting(NEWS_INTERVAL))? {
                if view.is_waiting() || session.has_news() {
                    return Ok(String::new());
                }
            }
            let line = match self.next_key()? {
                // The sidebar may have come into view.
                Key::Resize => {
                    self.look_at(view);
                    None
                }
                Key::Char(':') => self.type_command(view, prompt, String::new())?,
                Key::Paste => self.take_paste(view, prompt)?,
                Key::Control('p') => {
                    self.choose_message(view.messages(usize::MAX))?.map(|number| format!("log {number}"))
                }
                Key::Control('d') => Some("quit".into()),
                Key::Control('c') => self.notify("To leave, press Ctrl-D or type :quit."),
                key => match key.name().map(|name| (view.key(&name), name)) {
                    // One stray key must not end the game.
                    Some((Some(line), _)) if line == "quit" => self.confirm("Really quit?")?.then_some(line),
                    Some((Some(line), _)) => self.fill_in(view, line)?,
                    Some((None, name)) if !matches!(key, Key::Enter | Key::Escape | Key::Tab) => {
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

    fn confirm(&mut self, question: &str) -> io::Result<bool> {
        let Question { text, kind } = Question::yes_or_no(question, false);
        Ok(self.obtain(&Field::new(text, &kind))?.as_deref() == Some("yes"))
    }

    /// Pasted text is never taken for keys. One line goes to the command line, and several are run if the player agrees.
    fn take_paste(&mut self, view: &dyn Outlook, prompt: &mut Prompt) -> io::Result<Option<String>> {
        let mut lines = self.keyboard.take_pasted();
        if lines.len() <= 1 {
            return self.type_command(view, prompt, lines.pop().unwrap_or_default());
        }
        if self.confirm(&format!("Run the {} pasted lines as commands?", lines.len()))? {
            prompt.waiting.extend(lines);
        }
        Ok(None)
    }

    fn type_command(&mut self, view: &dyn Outlook, prompt: &mut Prompt, start: String) -> io::Result<Option<String>> {
        let line = self.edit_command(view, &prompt.history(), start)?;
        prompt.waiting.extend(self.keyboard.take_pasted());
        Ok(line.inspect(|line| prompt.remember(&view.masked(line))))
    }

    fn notify(&mut self, message: &str) -> Option<String> {
        self.screen.messages.push(Line::new(message, self.renderer.style("refusal")));
        None
    }

    /// Asks for each argument that a key's command needs. `None` if the player backs out.
    fn fill_in(&mut self, view: &dyn Outlook, mut line: String) -> io::Result<Option<String>> {
        while let Some(wanted) = view.wanted(&line) {
            let Some(word) = self.obtain(&wanted)?.filter(|word| !word.is_empty()) else { return Ok(None) };
            line = format!("{line} {}", quoted(&word));
        }
        Ok(Some(line))
    }

    /// One key if the choices have keys, and otherwise a line. Enter alone gives an empty answer.
    fn obtain(&mut self, wanted: &Field) -> io::Result<Option<String>> {
        if wanted.keys.is_empty() {
            return self.edit_answer(&format!("{} ", wanted.label.trim_end()), wanted.is_secret);
        }
        let choices: Vec<String> =
            wanted.keys.iter().map(|(key, name)| format!("{}:{name}", key.to_uppercase())).collect();
        let question = format!("{} {}", wanted.label.trim_end(), choices.join(" "));
        let before = self.screen.messages.clone();
        self.renderer.screen = Some(terminal::size());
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

    /// Draws the screen and waits for a key. Whatever calls for drawing anew counts as a resize.
    fn next_key(&mut self) -> io::Result<Key> {
        if !self.keyboard.is_waiting(Duration::ZERO)? {
            self.screen.draw()?;
        }
        match self.keyboard.next()? {
            Key::Control('z') => self.full_screen.suspend()?,
            Key::Resize | Key::Control('l') => {}
            key => return Ok(key),
        }
        self.screen.forget();
        Ok(Key::Resize)
    }

    /// The same, following resizes and redraws meanwhile.
    fn read_key(&mut self) -> io::Result<Key> {
        loop {
            match self.next_key()? {
                Key::Resize => {}
                key => return Ok(key),
            }
        }
    }
}

struct Player<'a> {
    desk: &'a mut Desk,
    drawn: Instant,
}

impl Player<'_> {
    fn watch(&mut self, view: &dyn Outlook, Progress { news, done, left }: &mut Progress) -> io::Result<bool> {
        // With several people at the keyboard, the map may be another's by now.
        if (self.drawn.elapsed() > FRAME || !news.output.is_empty()) && !view.is_hot_seat() {
            self.desk.look_at(view);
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
        self.desk.obtain(&wanted).ok().flatten()
    }

    fn glimpse(&mut self, screen: Picture) {
        self.desk.screen.set_picture(Some(screen));
    }

    fn carry_on(&mut self, view: &dyn Outlook, progress: &mut Progress) -> bool {
        self.watch(view, progress).unwrap_or(false)
    }
}
