//! Passing the turn round the table. It stops short before each program's turn, so that nothing has to wait.

use super::journal::BotTurn;
use super::order::Input;
use super::referee::Referee;
use super::reply::{Outcome, Reply};
use super::setup::FORFEITED;
use super::step::Pause;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::world::{Clock, SeatState};
use crate::script::halt::Halt;
use crate::script::manifest::Rights;

#[derive(Clone, Copy)]
enum Until {
    /// It is any human's turn.
    Human,
    /// It is this human's turn. Other humans' turns just pass.
    Seat(Seat),
    /// It is this human's turn. Other humans have ended theirs already.
    Together(Seat),
    /// This round is over, in a game between programs.
    RoundEnds(u32),
}

/// The turn of a program, which has been announced and is not over.
struct Pending {
    seat: Seat,
    was_over: bool,
    /// What a bot has done in it; `None` for an AI.
    record: Option<BotTurn>,
}

/// The turn on its way round the table.
pub struct Passage {
    until: Until,
    pending: Option<Pending>,
    pub bot_turns: Vec<BotTurn>,
}

impl Passage {
    fn new(until: Until) -> Self {
        Self { until, pending: None, bot_turns: Vec::new() }
    }

    /// Lets programs play until it is a human's turn.
    pub fn to_a_human() -> Self {
        Self::new(Until::Human)
    }

    /// One round of a game between programs. At the game's round limit it is a draw.
    pub fn through_a_round(umpire: &Umpire) -> Self {
        Self::new(Until::RoundEnds(umpire.world().clock().round))
    }

    /// Once round the table, back to the human whose turn it is.
    pub fn round_the_table(umpire: &Umpire) -> Result<Self, Halt> {
        let home = umpire.turn();
        pass_turn(umpire).map(|()| Self::new(Until::Seat(home)))
    }

    /// Ends the turn of the human who has it, if everyone who is waited for has asked for that.
    pub fn if_asked_for(referee: &Referee) -> Result<Option<Self>, Halt> {
        let (umpire, seat) = (&referee.umpire, referee.umpire.turn());
        if umpire.turns_to_end() == 0 {
            return Ok(None);
        }
        let until = match umpire.world().seats()[seat].ends_rounds {
            _ if umpire.is_simultaneous() => Until::Together(seat),
            true => Until::Seat(seat),
            false => Until::Human,
        };
        end_human_turn(referee, seat).map(|()| Some(Self::new(until)))
    }

    /// Goes on to the next program's turn, or to the end.
    pub fn advance(&mut self, referee: &Referee) -> Result<Option<Pause>, Halt> {
        let umpire = &referee.umpire;
        if let Some(pending) = self.pending.take() {
            self.finish_turn(referee, pending)?;
        }
        loop {
            let Clock { round, turn: seat, over, .. } = umpire.world().clock();
            let is_human = umpire.world().seats()[seat].is_human();
            match self.until {
                Until::RoundEnds(played) if round > played => return draw_at_the_limit(umpire).map(|()| None),
                Until::Seat(home) if is_human && seat != home => pass_turn(umpire)?,
                Until::Together(home) if is_human && seat != home => end_human_turn(referee, seat)?,
                _ if is_human => return Ok(None),
                _ => {
                    let record = umpire.world().seats()[seat].is_bot().then(BotTurn::default);
                    let pause = if record.is_some() { Pause::Bot(seat) } else { Pause::Ai(seat) };
                    self.pending = Some(Pending { seat, was_over: over, record });
                    return Ok(Some(pause));
                }
            }
        }
    }

    fn finish_turn(&mut self, referee: &Referee, Pending { seat, was_over, record }: Pending) -> Result<(), Halt> {
        let umpire = &referee.umpire;
        let player = umpire.world().seats()[seat].player.clone();
        if let Some(reason) = record.as_ref().and_then(|record| record.forfeit.as_ref()) {
            referee.warnings.borrow_mut().push(format!("{player} (seat {seat}) forfeits: {reason}."));
            forfeit(umpire, seat);
        }
        match record {
            Some(record) => self.bot_turns.push(record),
            None if &*player == FORFEITED => {}
            None => drop(referee.play_ai(seat, player)?),
        }
        umpire.notice_the_end(was_over)?;
        umpire.world_mut().stop_ending(seat);
        pass_turn(umpire)
    }

    /// The record of the turn that this seat's bot is playing, if it is.
    pub fn bot_turn(&mut self, seat: Seat) -> Option<&mut BotTurn> {
        self.pending.as_mut().filter(|pending| pending.seat == seat)?.record.as_mut()
    }
}

/// Runs a bot's command, and adds it to the record of its turn if it changed anything.
pub fn serve_bot(referee: &Referee, seat: Seat, input: &Input, record: &mut BotTurn) -> Reply {
    let (verdict, has_acted) = referee.noting_acts(|| referee.perform_line(seat, input));
    record.commands.extend(has_acted.then(|| input.line.clone()));
    match verdict {
        Ok(verdict) if verdict.ok => {
            Reply { output: verdict.output.as_deref().cloned().unwrap_or_default(), ..Reply::default() }
        }
        Ok(verdict) => Reply::failed(&Halt::Refused(verdict.message)),
        Err(Halt::Interrupted) => Reply::failed(&Halt::Interrupted),
        // A fault may quote hidden state, so only the people at the table read it.
        Err(halt) => {
            referee.warnings.borrow_mut().push(halt.to_string());
            Reply { outcome: Outcome::Error, ..Reply::default() }
        }
    }
}

/// Uses up one of the turns that a human has asked to end, after their autopilot has played it.
fn end_human_turn(referee: &Referee, seat: Seat) -> Result<(), Halt> {
    let umpire = &referee.umpire;
    let SeatState { ending, pilot, .. } = umpire.world().seats()[seat].clone();
    let was_over = umpire.world().clock().over;
    let is_idle = pilot.clone().map(|pilot| referee.play_ai(seat, pilot)).transpose()? == Some(false);
    umpire.notice_the_end(was_over)?;
    let is_last = ending <= 1 || is_idle || was_over != umpire.world().clock().over;
    umpire.world_mut().change_seat(seat, |state| match is_last {
        true => state.stop_ending(),
        false => (state.ending, state.pilot) = (ending - 1, pilot),
    });
    pass_turn(umpire)
}

/// Ends the current turn and begins the next.
fn pass_turn(umpire: &Umpire) -> Result<(), Halt> {
    let seat = umpire.turn();
    umpire.watching_for_the_end(|| {
        umpire.run_hook("turn_end", seat, Rights::Write)?;
        let next = (seat + 1) % umpire.world().seats().len();
        umpire.world_mut().change_clock(|clock| {
            clock.turn = next;
            clock.round = clock.round.saturating_add(u32::from(next == 0));
        });
        if next == 0 {
            umpire.run_common_hook("round_end", next)?;
        }
        umpire.run_hook("turn_start", next, Rights::Write)
    })
}

fn draw_at_the_limit(umpire: &Umpire) -> Result<(), Halt> {
    let Clock { round, over, .. } = umpire.world().clock();
    if !over && round >= umpire.manifest().about.round_limit {
        umpire.world_mut().change_clock(|clock| clock.over = true);
    }
    umpire.notice_the_end(over)
}

/// The seat stands idle from now on, and the last one left wins.
fn forfeit(umpire: &Umpire, seat: Seat) {
    let mut world = umpire.world_mut();
    world.change_seat(seat, |state| state.player = FORFEITED.into());
    let left: Vec<Seat> =
        (0..world.seats().len()).filter(|&other| &*world.seats()[other].player != FORFEITED).collect();
    if left.len() <= 1 && !world.clock().over {
        world.change_clock(|clock| (clock.over, clock.winner) = (true, left.first().copied()));
    }
}
