//! Random quantities described as data. Draws use only arithmetic that IEEE 754 defines exactly, and no
//! logarithm or cosine, whose last digits differ between machines.

use std::collections::BTreeMap;

use super::Stream;
use crate::kernel::value::Value;
use crate::kernel::{Result, Violation, ensure};

/// Keeps every whole result exact as a float.
const LARGEST: f64 = 1e12;
const MOST_DICE: f64 = 1_000.0;
/// Above this mean, a count of events is drawn from the bell curve that it approaches.
const LARGEST_COUNTED_MEAN: f64 = 250.0;
/// This many uniform draws sum to a bell curve with a deviation of 1.
const BELL_DRAWS: usize = 12;
const KINDS: &str = "constant, uniform, dice, triangular, normal, exponential, poisson or weighted";

#[derive(Debug, Clone)]
enum Shape {
    Constant(f64),
    Uniform { low: f64, high: f64 },
    Dice { count: usize, sides: i64, bonus: f64 },
    Triangular { low: f64, peak: f64, high: f64 },
    Normal { mean: f64, deviation: f64 },
    Exponential { mean: f64 },
    Poisson { mean: f64 },
    Weighted { values: Vec<f64>, weights: Vec<f64> },
}

#[derive(Debug, Clone)]
pub struct Distribution {
    shape: Shape,
    low: f64,
    high: f64,
    is_whole: bool,
}

/// The parameters that have not been read yet.
struct Parameters {
    unread: BTreeMap<String, Value>,
    all_whole: bool,
}

fn number(name: &str, value: &Value) -> Result<f64> {
    let number = match *value {
        Value::Int(number) => number as f64,
        Value::Float(number) => number,
        _ => return Err(Violation(format!("`{name}` is {}, not a number", value.type_name()))),
    };
    ensure!((-LARGEST..=LARGEST).contains(&number), "`{name}` is past the limit of {LARGEST}");
    Ok(number)
}

impl Parameters {
    fn optional(&mut self, name: &str) -> Result<Option<f64>> {
        let value = self.unread.remove(name);
        self.all_whole &= !matches!(value, Some(Value::Float(_)));
        value.map(|value| number(name, &value)).transpose()
    }

    fn required(&mut self, name: &str) -> Result<f64> {
        self.optional(name)?.ok_or_else(|| Violation(format!("this distribution needs `{name}`")))
    }

    fn amount(&mut self, name: &str) -> Result<f64> {
        let amount = self.required(name)?;
        ensure!((0.0..).contains(&amount), "`{name}` cannot be negative");
        Ok(amount)
    }

    fn list(&mut self, name: &str) -> Result<Vec<Value>> {
        match self.unread.remove(name) {
            Some(Value::List(items)) => Ok(items.to_vec()),
            _ => Err(Violation(format!("this distribution needs an array `{name}`"))),
        }
    }

    fn shape(&mut self, kind: &str, bounds: Option<(f64, f64)>) -> Result<Shape> {
        let bounds = bounds.ok_or_else(|| Violation("this distribution needs `low` and `high`".into()));
        Ok(match kind {
            "constant" => Shape::Constant(self.required("value")?),
            "uniform" => bounds.map(|(low, high)| Shape::Uniform { low, high })?,
            "dice" => self.dice()?,
            "triangular" => {
                let ((low, high), peak) = (bounds?, self.required("peak")?);
                ensure!((low..=high).contains(&peak), "`peak` must lie between `low` and `high`");
                Shape::Triangular { low, peak, high }
            }
            "normal" => Shape::Normal { mean: self.required("mean")?, deviation: self.amount("deviation")? },
            "exponential" => Shape::Exponential { mean: self.amount("mean")? },
            "poisson" => Shape::Poisson { mean: self.amount("mean")? },
            "weighted" => self.weighted()?,
            _ => return Err(Violation(format!("a distribution's `kind` is {KINDS}"))),
        })
    }

    fn dice(&mut self) -> Result<Shape> {
        let (count, sides) = (self.amount("count")?, self.amount("sides")?);
        ensure!(count.fract() == 0.0 && count <= MOST_DICE, "`count` is a whole number, up to {MOST_DICE}");
        ensure!(sides.fract() == 0.0 && sides >= 1.0, "`sides` is a whole number, 1 or more");
        Ok(Shape::Dice { count: count as usize, sides: sides as i64, bonus: self.optional("bonus")?.unwrap_or(0.0) })
    }

    fn weighted(&mut self) -> Result<Shape> {
        let values = self.list("values")?;
        self.all_whole &= values.iter().all(|value| value.as_int().is_some());
        let values = values.iter().map(|value| number("values", value)).collect::<Result<Vec<_>>>()?;
        let weights =
            self.list("weights")?.iter().map(|weight| number("weights", weight)).collect::<Result<Vec<_>>>()?;
        ensure!(values.len() == weights.len(), "{} values cannot have {} weights", values.len(), weights.len());
        ensure!(weights.iter().all(|&weight| weight >= 0.0), "a weight cannot be negative");
        ensure!(weights.iter().any(|&weight| weight > 0.0), "at least one weight must be above 0");
        Ok(Shape::Weighted { values, weights })
    }
}

impl Distribution {
    /// Reads a map of `kind` and its parameters, or a bare number as a constant.
    pub fn read(description: &Value) -> Result<Self> {
        let mut unread = match description {
            Value::Map(entries) => (**entries).clone(),
            value if value.is_number() => [("kind".into(), "constant".into()), ("value".into(), value.clone())].into(),
            other => return Err(Violation(format!("a distribution is a map or a number, not {}", other.type_name()))),
        };
        let kind = unread.remove("kind").unwrap_or_default();
        let mut parameters = Parameters { unread, all_whole: true };
        let (low, high) = (parameters.optional("low")?, parameters.optional("high")?);
        ensure!(low.zip(high).is_none_or(|(low, high)| low <= high), "`low` is above `high`");
        let shape = parameters.shape(kind.as_text().unwrap_or_default(), low.zip(high))?;
        if let Some(name) = parameters.unread.keys().next() {
            return Err(Violation(format!("the {kind} distribution has no `{name}`")));
        }
        let is_whole = parameters.all_whole || matches!(shape, Shape::Dice { .. } | Shape::Poisson { .. });
        Ok(Self { shape, low: low.unwrap_or(f64::MIN), high: high.unwrap_or(f64::MAX), is_whole })
    }

    /// About how many steps one draw takes.
    pub fn effort(&self) -> usize {
        match &self.shape {
            Shape::Dice { count, .. } => count + 1,
            Shape::Poisson { mean } => BELL_DRAWS + 4 * mean.min(LARGEST_COUNTED_MEAN) as usize,
            Shape::Weighted { weights, .. } => weights.len(),
            _ => BELL_DRAWS,
        }
    }

    /// A whole number if the parameters were whole or the draw is a count, and otherwise a float.
    pub fn draw(&self, stream: &mut Stream) -> Value {
        if self.is_whole { Value::Int(self.draw_rounded(stream)) } else { Value::Float(self.draw_exact(stream)) }
    }

    pub fn draw_rounded(&self, stream: &mut Stream) -> i64 {
        self.draw_exact(stream).round() as i64
    }

    fn draw_exact(&self, stream: &mut Stream) -> f64 {
        let drawn = match self.shape {
            Shape::Constant(value) => value,
            Shape::Uniform { low, high } if self.is_whole => stream.between(low as i64, high as i64) as f64,
            Shape::Uniform { low, high } => low + (high - low) * stream.fraction(),
            Shape::Dice { count, sides, bonus } => {
                (0..count).map(|_| stream.between(1, sides)).sum::<i64>() as f64 + bonus
            }
            Shape::Triangular { low, peak, high } => triangular(stream, low, peak, high),
            Shape::Normal { mean, deviation } => mean + deviation * bell(stream),
            Shape::Exponential { mean } => mean * exponential(stream),
            Shape::Poisson { mean } => poisson(stream, mean),
            Shape::Weighted { ref values, ref weights } => values[weighted_index(stream, weights)],
        };
        drawn.clamp(self.low, self.high)
    }
}

fn triangular(stream: &mut Stream, low: f64, peak: f64, high: f64) -> f64 {
    let along = stream.fraction() * (high - low);
    if along < peak - low {
        low + (along * (peak - low)).sqrt()
    } else {
        high - ((high - low - along) * (high - peak)).sqrt()
    }
}

fn bell(stream: &mut Stream) -> f64 {
    (0..BELL_DRAWS).map(|_| stream.fraction() - 0.5).sum()
}

/// Von Neumann's method: a fraction is kept if the falling run that it starts has an odd length.
fn exponential(stream: &mut Stream) -> f64 {
    let mut whole = 0.0;
    loop {
        let first = stream.fraction();
        let (mut last, mut is_odd) = (first, true);
        while let Some(lower) = Some(stream.fraction()).filter(|&next| next < last) {
            (last, is_odd) = (lower, !is_odd);
        }
        if is_odd {
            return whole + first;
        }
        whole += 1.0;
    }
}

fn poisson(stream: &mut Stream, mean: f64) -> f64 {
    if mean > LARGEST_COUNTED_MEAN {
        return mean + mean.sqrt() * bell(stream);
    }
    let (mut events, mut time) = (0.0, exponential(stream));
    while time < mean {
        events += 1.0;
        time += exponential(stream);
    }
    events
}

fn weighted_index(stream: &mut Stream, weights: &[f64]) -> usize {
    let (mark, mut passed) = (stream.fraction() * weights.iter().sum::<f64>(), 0.0);
    let reached = weights.iter().position(|weight| {
        passed += weight;
        mark < passed
    });
    reached.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each with its mean and variance, from the textbook formulas.
    const EXAMPLES: [(&str, f64, f64); 10] = [
        (r#"{"kind": "constant", "value": 4}"#, 4.0, 0.0),
        (r#"{"kind": "uniform", "low": 1, "high": 6}"#, 3.5, 35.0 / 12.0),
        (r#"{"kind": "uniform", "low": 0.5, "high": 1.5}"#, 1.0, 1.0 / 12.0),
        (r#"{"kind": "dice", "count": 3, "sides": 6, "bonus": 2}"#, 12.5, 8.75),
        (r#"{"kind": "triangular", "low": 0, "peak": 3.0, "high": 12}"#, 5.0, 6.5),
        (r#"{"kind": "normal", "mean": 5.0, "deviation": 2}"#, 5.0, 4.0),
        (r#"{"kind": "exponential", "mean": 3.0}"#, 3.0, 9.0),
        (r#"{"kind": "poisson", "mean": 2.5}"#, 2.5, 2.5),
        (r#"{"kind": "poisson", "mean": 900}"#, 900.0, 900.0),
        (r#"{"kind": "weighted", "values": [0, 7, 4], "weights": [3, 0, 1]}"#, 1.0, 3.0),
    ];

    fn read(json: &str) -> Result<Distribution> {
        Distribution::read(&serde_json::from_str(json).unwrap())
    }

    fn sample(json: &str, count: usize) -> Vec<Value> {
        let (distribution, mut stream) = (read(json).unwrap(), Stream::new(1, "main"));
        (0..count).map(|_| distribution.draw(&mut stream)).collect()
    }

    #[test]
    fn draws_have_the_right_mean_and_variance() {
        for (json, mean, variance) in EXAMPLES {
            let draws: Vec<f64> = sample(json, 50_000).iter().map(|draw| number("", draw).unwrap()).collect();
            let average = |of: &dyn Fn(f64) -> f64| draws.iter().map(|&draw| of(draw)).sum::<f64>() / 50_000.0;
            assert!((average(&|draw| draw) - mean).abs() <= 0.02 * variance.sqrt(), "{json}");
            assert!((average(&|draw| (draw - mean).powi(2)) - variance).abs() <= 0.04 * variance, "{json}");
        }
    }

    /// Saved games depend on these exact draws.
    #[test]
    fn draws_never_change() {
        let draws = EXAMPLES.map(|(json, ..)| Value::from(sample(json, 3)).to_string());
        let golden = [
            "4, 4, 4",
            "5, 2, 6",
            "0.5152596402071704, 1.052243017049388, 0.8195428672251158",
            "15, 14, 15",
            "0.7411794974620755, 5.046026016825622, 3.4274058570531007",
            "3.9393234276293914, 6.515684802652536, 6.906836983767445",
            "0.04577892062151123, 0.9586286016753475, 4.8162579709477615",
            "3, 1, 1",
            "884, 923, 929",
            "0, 0, 0",
        ];
        assert_eq!(draws, golden);
    }

    #[test]
    fn bounds_clamp_and_whole_parameters_give_whole_draws() {
        let draws = sample(r#"{"kind": "normal", "mean": 5, "deviation": 9, "low": 0, "high": 6}"#, 200);
        let whole: Vec<i64> = draws.iter().map(|draw| draw.as_int().unwrap()).collect();
        assert_eq!((whole.iter().min(), whole.iter().max()), (Some(&0), Some(&6)));
    }

    #[test]
    fn a_bad_description_names_its_fault() {
        let faults = [
            (r#"{"kind": "bell"}"#, "`kind` is constant"),
            (r#"{"kind": "uniform", "low": 2, "high": 1}"#, "`low` is above `high`"),
            (r#"{"kind": "normal", "mean": 1}"#, "needs `deviation`"),
            (r#"{"kind": "poisson", "mean": 1, "peak": 2}"#, "has no `peak`"),
            (r#"{"kind": "dice", "count": 1e9, "sides": 6}"#, "up to 1000"),
            (r#"{"kind": "weighted", "values": [], "weights": []}"#, "at least one weight"),
        ];
        for (json, fault) in faults {
            assert!(read(json).unwrap_err().0.contains(fault), "{json}");
        }
    }
}
