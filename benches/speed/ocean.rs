use crate::measure::{self, median, report};

const WHOLE_GAME: &str = "wait 4320\n";
/// Two sittings of every AI country, measured once they are out of protection and trading.
const HEARTBEATS: u32 = 96;
const WARM_UP: u32 = 144;

fn seconds(rivals: u32, input: &str) -> f64 {
    measure::run(&["ocean", "--seed", "1", "--rivals", &rivals.to_string()], input).seconds
}

pub fn run() {
    report("a 30-day game of 20 AI countries", median((0..3).map(|_| seconds(20, WHOLE_GAME))), "s");
    for rivals in [10, 100, 1_000] {
        let [before, after] = [WARM_UP, WARM_UP + HEARTBEATS].map(|count| seconds(rivals, &format!("wait {count}\n")));
        let each = (after - before) / f64::from(HEARTBEATS * rivals);
        report(&format!("a heartbeat with {rivals} AI countries, for each country"), 1e6 * each, "us");
    }
}
