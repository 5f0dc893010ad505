//! What a distant terminal is sent.

use super::conversation::Event;
use super::outbox::Outbox;
use crate::host::Attending;
use crate::host::wire::{Assistance, KeyScene, RECENT_MESSAGES, Response, Scene};
use crate::play::{Manner, Request, View};
use crate::script::halt::Halt;
use crate::web::faults::discreetly;

pub fn tell(outbox: &mut Outbox, visitor: &Attending, event: Event, is_attended: bool) {
    let scene = || Box::new(scene(visitor, is_attended));
    match event {
        Event::Done(mut reply) => {
            let has_quit = matches!(reply.request.take(), Some(Request::Quit(_)));
            outbox.send_numbered(|number| Response::Done { number, reply, has_quit, scene: scene() });
        }
        Event::Ask(ask) => outbox.send_numbered(|number| Response::Ask {
            number,
            output: ask.output,
            field: ask.field,
            screen: ask.glimpse.screen,
        }),
        Event::More(progress) => outbox.send_numbered(|number| Response::More { number, progress, scene: scene() }),
        Event::Hash(_) => {}
    }
}

fn scene(visitor: &Attending, is_attended: bool) -> Scene {
    let view = visitor.view();
    Scene {
        seat: view.seat(),
        prompt: view.prompt().to_owned(),
        is_waiting: view.is_waiting(),
        status: view.status().map_err(|halt| discreetly(&halt, &view)),
        manner: Manner::of(visitor.game().table()),
        keys: (is_attended && view.mode().keys.is_some()).then(|| key_scene(&view)),
    }
}

fn key_scene(view: &View) -> KeyScene {
    let hide = |halt: Halt| discreetly(&halt, view);
    let is_whole = |line: &str| {
        view.blanks(line).is_ok_and(|blanks| blanks.first().is_none_or(|(_, kind)| kind.default.is_some()))
    };
    KeyScene {
        hint: view.mode().hint.clone(),
        lines: view.keys().into_iter().map(|(key, line)| (key, (line.clone(), is_whole(&line)))).collect(),
        screen: view.screen().map_err(hide),
        sidebar: view.sidebar().map_err(hide),
        messages: view.messages(RECENT_MESSAGES),
    }
}

pub fn assistance(view: &View, line: String) -> Assistance {
    Assistance {
        completions: view.complete(&line),
        hint: view.hint(&line),
        secret_start: view.secret_start(&line),
        wanted: view.wanted(&line),
        line,
    }
}
