//! Reading keys. Those that arrive early wait in a queue, so none is lost.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::play::is_blank;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Key {
    Char(char),
    Control(char),
    /// An arrow or a key of the keypad.
    Named(&'static str),
    Enter,
    Escape,
    Backspace,
    Tab,
    Resize,
    /// The text is with the keyboard.
    Paste,
}

impl Key {
    /// The name that a mode's `keys` and short forms know it by.
    pub fn name(self) -> Option<String> {
        Some(match self {
            Self::Char(' ') => "space".into(),
            Self::Char(letter) => letter.to_lowercase().collect(),
            Self::Named(name) => name.into(),
            Self::Enter => "enter".into(),
            Self::Escape => "escape".into(),
            Self::Tab => "tab".into(),
            _ => return None,
        })
    }
}

#[derive(Default)]
pub struct Keyboard {
    queue: VecDeque<Key>,
    /// The lines of the latest paste that have not been used.
    pasted: VecDeque<String>,
}

impl Keyboard {
    /// Whether a key is waiting, or comes within `patience`.
    pub fn is_waiting(&mut self, patience: Duration) -> io::Result<bool> {
        let deadline = Instant::now() + patience;
        while self.queue.is_empty() && event::poll(deadline.saturating_duration_since(Instant::now()))? {
            self.receive()?;
        }
        Ok(!self.queue.is_empty())
    }

    pub fn next(&mut self) -> io::Result<Key> {
        loop {
            match self.queue.pop_front() {
                Some(key) => return Ok(key),
                None => self.receive()?,
            }
        }
    }

    pub fn put_back(&mut self, key: Key) {
        self.queue.push_front(key);
    }

    pub fn take_pasted(&mut self) -> Vec<String> {
        self.pasted.drain(..).collect()
    }

    /// Adds the first pasted line to one that is being typed, and says whether more follow.
    pub fn paste_into(&mut self, line: &mut String) -> bool {
        line.extend(self.pasted.pop_front());
        !self.pasted.is_empty()
    }

    /// Whether Ctrl-C is among the waiting keys.
    pub fn has_interrupt(&mut self) -> io::Result<bool> {
        self.receive_all().map(|()| self.queue.contains(&Key::Control('c')))
    }

    /// Whether the player has asked to stop. Other keys stay in the queue.
    pub fn take_interrupt(&mut self) -> io::Result<bool> {
        self.receive_all()?;
        let found = self.queue.iter().position(|key| matches!(key, Key::Escape | Key::Control('c')));
        Ok(found.and_then(|index| self.queue.remove(index)).is_some())
    }

    /// The waiting keys as text, for the line editor to go on with.
    pub fn typed_ahead(&mut self) -> io::Result<String> {
        self.receive_all()?;
        let letter = |key: Key| match key {
            Key::Char(letter) => Some(letter),
            Key::Enter => Some('\n'),
            _ => None,
        };
        Ok(self.queue.drain(..).filter_map(letter).collect())
    }

    fn receive_all(&mut self) -> io::Result<()> {
        while event::poll(Duration::ZERO)? {
            self.receive()?;
        }
        Ok(())
    }

    fn receive(&mut self) -> io::Result<()> {
        match event::read()? {
            Event::Resize(..) => self.queue.push_back(Key::Resize),
            Event::Paste(text) => {
                self.pasted = text.split(['\n', '\r']).filter(|line| !is_blank(line)).map(str::to_owned).collect();
                self.queue.push_back(Key::Paste);
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                // Escape and a quick next key arrive as that key with Alt.
                self.queue.extend(key.modifiers.contains(KeyModifiers::ALT).then_some(Key::Escape));
                self.queue.extend(translate(key.code, key.modifiers));
            }
            _ => {}
        }
        Ok(())
    }
}

fn translate(code: KeyCode, modifiers: KeyModifiers) -> Option<Key> {
    let (with_control, with_shift) =
        (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::SHIFT));
    Some(match code {
        KeyCode::Up if with_shift => Key::Named("shift_up"),
        KeyCode::Down if with_shift => Key::Named("shift_down"),
        KeyCode::Left if with_shift => Key::Named("shift_left"),
        KeyCode::Right if with_shift => Key::Named("shift_right"),
        KeyCode::Char('j' | 'm') if with_control => Key::Enter,
        KeyCode::Char('h') if with_control => Key::Backspace,
        KeyCode::Char(letter) if with_control => Key::Control(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Up => Key::Named("up"),
        KeyCode::Down => Key::Named("down"),
        KeyCode::Left => Key::Named("left"),
        KeyCode::Right => Key::Named("right"),
        KeyCode::Home => Key::Named("home"),
        KeyCode::End => Key::Named("end"),
        KeyCode::PageUp => Key::Named("pageup"),
        KeyCode::PageDown => Key::Named("pagedown"),
        _ => return None,
    })
}
