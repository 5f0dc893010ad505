//! What administrators can do to a world as a whole.

use crate::host::clock::{date, now, read_date};
use crate::host::errand::{Errand, account_for};
use crate::host::policy::Hold;
use crate::host::{chat, seasons};
use crate::play::Outcome;
use crate::script::halt::{Halt, Question};

pub fn force(errand: &mut Errand) -> Result<(), Halt> {
    let (mut ended, deed) = (String::new(), &errand.deed);
    let mut step = errand.stay.play(errand.game, |locked| {
        if let Err(halt) = account_for(deed, locked) {
            return halt.into();
        }
        let (table, actor, stand_in) =
            (locked.game.table(), locked.standing.actor(), &locked.standing.settings.policy.stand_in);
        if table.world().clock().over {
            return Halt::Refused("The game is over.".into()).into();
        }
        let is_drop_in = table.rules().manifest.about.drop_in;
        ended = if is_drop_in { "the round".into() } else { format!("the turn of {}", table.seating().awaited()) };
        if is_drop_in { locked.game.pass_rounds(actor, 1) } else { locked.game.force_turn(actor, stand_in.as_deref()) }
    });
    let has_ended = step.reply_mut().is_some_and(|reply| reply.outcome == Outcome::Ok);
    errand.step = Some(step);
    if has_ended { errand.say(format!("You have ended {ended}.")) } else { Ok(()) }
}

/// The name is not the administrator's to choose, since they may have no other access to the host's files.
pub fn backup(errand: &mut Errand) -> Result<(), Halt> {
    let copy = errand.stay.file.back_up()?;
    errand.act(|_| Ok(()))?;
    errand.say(format!("Copied the world to {}.", copy.display()))
}

pub fn pause(errand: &mut Errand) -> Result<(), Halt> {
    let (now, given) = (now()?, errand.text(0));
    let until = (!given.is_empty()).then(|| read_date(&given)).transpose()?;
    if let Some(past) = until.filter(|&until| until <= now) {
        return Err(Halt::Refused(format!("{} has passed: it is {} UTC.", date(past), date(now))));
    }
    errand.act(|locked| {
        let policy = &mut locked.standing.settings.policy;
        policy.hold = Some(Hold { since: policy.hold.map_or(now, |hold| hold.since), until });
        chat::announce(locked.database, &policy.hindrance().unwrap_or_default(), now)?;
        locked.standing.settings.update(locked.database)
    })
}

pub fn resume(errand: &mut Errand) -> Result<(), Halt> {
    errand.act(|locked| {
        let (settings, now) = (&mut locked.standing.settings, now()?);
        settings.policy.hold.ok_or_else(|| Halt::Refused("The world is not paused.".into()))?;
        settings.resume(now);
        settings.update(locked.database).and_then(|()| chat::announce(locked.database, "Play goes on.", now))
    })
}

pub fn season(errand: &mut Errand) -> Result<(), Halt> {
    let number = errand.stay.standing.settings.policy.season;
    let question = format!("End season {number}, and start everyone afresh?");
    match errand.answer(errand.order.answers.first().cloned()).map_err(Halt::Rejected)? {
        Some(true) => {}
        Some(false) => return Err(Halt::Refused(format!("Season {number} goes on."))),
        None if errand.attended => return Err(Question::yes_or_no(question, false).into()),
        None => return Err(Halt::Refused(format!("{question} To do so: world season yes"))),
    }
    let deed = &errand.deed;
    let backup = seasons::turn_over(errand.stay, errand.game, |locked| account_for(deed, locked))?;
    errand.say(format!("Season {number} is kept as it ended in {}.", backup.display()))
}
