//! The entities of one kind, saved a column at a time.
//!
//! A column is an array, or `{"all": value}`, or `{"from": n}` for consecutive numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MAX_COUNTER;
use crate::kernel::entity::{Entities, Entity, Links};
use crate::kernel::schema::KindId;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::kernel::{Result, Seat, Violation, ensure};

const BUILT_IN: [&str; 6] = ["id", "owner", "number", "place", "container", "shown_to"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    count: usize,
    /// The last number given out to each owner.
    last_numbers: Vec<(Option<Seat>, usize)>,
    columns: BTreeMap<String, Value>,
}

enum Column<'a> {
    Each(&'a [Value]),
    All(&'a Value),
    From(i64),
}

impl<'a> Column<'a> {
    fn pack(values: Vec<Value>) -> Value {
        let short = |key: &str| BTreeMap::from([(key.to_owned(), values[0].clone())]).into();
        let follows = |pair: &[Value]| matches!(pair, [Value::Int(a), Value::Int(b)] if a.checked_add(1) == Some(*b));
        match values.len() {
            0 | 1 => values.into(),
            _ if values.iter().all(|value| *value == values[0]) => short("all"),
            _ if values.windows(2).all(follows) => short("from"),
            _ => values.into(),
        }
    }

    fn unpack(name: &str, packed: &'a Value, count: usize) -> Result<Self> {
        let column = match packed {
            Value::List(values) if values.len() == count => Some(Self::Each(values)),
            Value::Map(short) => {
                short.get("all").map(Self::All).or_else(|| short.get("from")?.as_int().map(Self::From))
            }
            _ => None,
        };
        column.ok_or_else(|| Violation(format!("column `{name}` does not hold {count} values")))
    }

    fn get(&self, row: usize) -> Value {
        match self {
            Self::Each(values) => values[row].clone(),
            Self::All(value) => (*value).clone(),
            Self::From(first) => Value::Int(first.saturating_add(row as i64)),
        }
    }
}

impl Table {
    /// Nothing if the kind was never used, so that a mod which adds one can still be dropped.
    pub fn of(world: &World, kind: KindId) -> Option<Self> {
        let used = world.last_numbers.iter().filter(|&(series, &last)| series.0 == kind && last > 0);
        let last_numbers: Vec<_> = used.map(|(series, &last)| (series.1, last)).collect();
        let rows: Vec<(usize, &Entity)> =
            world.entities.of_kind(kind).filter_map(|id| Some((id, world.entities.get(id)?))).collect();
        let column = |value: &dyn Fn(usize, &Entity) -> Value| {
            Column::pack(rows.iter().map(|&(id, entity)| value(id, entity)).collect())
        };
        let built_in = [
            column(&|id, _| Some(id).into()),
            column(&|_, entity| entity.links.owner.into()),
            column(&|_, entity| Some(entity.links.number).into()),
            column(&|_, entity| entity.links.place.into()),
            column(&|_, entity| entity.links.container.into()),
            column(&|_, entity| match &*entity.shown_to {
                [] => Value::Unit,
                seats => seats.iter().map(|&seat| Some(seat).into()).collect::<Vec<Value>>().into(),
            }),
        ];
        let mut columns: BTreeMap<String, Value> = BUILT_IN.map(String::from).into_iter().zip(built_in).collect();
        for (slot, attribute) in world.schema.kinds[kind].attributes().iter().enumerate() {
            columns.insert(attribute.name.clone(), column(&|_, entity| entity.attributes[slot].clone()));
        }
        (!last_numbers.is_empty()).then_some(Self { count: rows.len(), last_numbers, columns })
    }

    pub fn expand(&mut self) -> Result<()> {
        ensure!(self.count <= Entities::MAX, "it holds more than {} entities", Entities::MAX);
        for (name, packed) in &mut self.columns {
            let column = Column::unpack(name, packed, self.count)?;
            *packed = (0..self.count).map(|row| column.get(row)).collect::<Vec<_>>().into();
        }
        Ok(())
    }

    /// Adds the entities to a world. An attribute that the table lacks takes its initial value.
    pub fn restore(self, world: &mut World, kind_name: &str) -> Result<()> {
        let schema = world.schema.clone();
        let kind = schema.kind(kind_name).ok_or_else(|| Violation("the rules do not declare it".into()))?;
        world.make_room(self.count)?;
        for &(owner, last) in &self.last_numbers {
            ensure!(last <= MAX_COUNTER, "its numbers are impossibly large");
            world.last_numbers.insert((kind, owner), last);
        }
        let column = |name: &str| Column::unpack(name, self.columns.get(name).unwrap_or(&Value::Unit), self.count);
        let built_in = BUILT_IN.iter().map(|name| column(name)).collect::<Result<Vec<_>>>()?;
        let mut attributes = Vec::new();
        for name in self.columns.keys().filter(|name| !BUILT_IN.contains(&name.as_str())) {
            let slot = schema.kinds[kind].slot(name);
            let slot = slot.ok_or_else(|| Violation(format!("the rules have no attribute `{name}`")))?;
            attributes.push((slot, column(name)?));
        }
        for row in 0..self.count {
            let (id, mut entity) = read_row(world, kind, std::array::from_fn(|index| built_in[index].get(row)))?;
            for (slot, column) in &attributes {
                entity.attributes[*slot] = column.get(row);
                schema.kinds[kind].check_type(*slot, &entity.attributes[*slot])?;
            }
            world.entities.insert(id, entity);
        }
        Ok(())
    }
}

fn read_row(world: &World, kind: KindId, row: [Value; 6]) -> Result<(usize, Box<Entity>)> {
    let [id, owner, number, place, container, shown_to] = row;
    let id = index("id", &id, world.last_id + 1)?.filter(|&id| world.entities.get(id).is_none());
    let id = id.ok_or_else(|| Violation("an id is missing or used twice".into()))?;
    let owner = index("owner", &owner, world.seats.len())?;
    let numbers = world.last_numbers.get(&(kind, owner)).map_or(0, |last| last + 1);
    let number = index("number", &number, numbers)?.filter(|&n| world.entities.numbered((kind, owner), n).is_none());
    let links = Links {
        owner,
        number: number.ok_or_else(|| Violation("a number is missing or used twice".into()))?,
        place: index("place", &place, world.board.area())?,
        container: index("container", &container, world.last_id + 1)?,
    };
    let mut seats = Vec::new();
    if let Value::List(listed) = shown_to {
        for seat in listed.iter() {
            seats.extend(index("seat", seat, world.seats.len())?);
        }
    }
    seats.sort_unstable();
    let attributes = world.schema.kinds[kind].initial_values();
    Ok((id, Box::new(Entity { kind, links, attributes, shown_to: seats.into() })))
}

/// Reads a whole number below `end`, or nothing.
fn index(name: &str, value: &Value, end: usize) -> Result<Option<usize>> {
    match value {
        Value::Unit => Ok(None),
        Value::Int(number) if (0..end as i64).contains(number) => Ok(Some(*number as usize)),
        other => Err(Violation(format!("{other} is not a possible {name}"))),
    }
}
