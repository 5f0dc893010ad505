//! Stores of plain data, and the checked ledgers that stores and entities share.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};
use smallvec::SmallVec;

use super::selection::Selection;
use super::{Entity, Game};
use crate::kernel::economy::{Fill, Offer, Order, Sale};
use crate::kernel::store::Scope;
use crate::kernel::value::Value;
use crate::kernel::{self, economy};
use crate::script::access::Access;
use crate::script::registry::{Api, When};
use crate::script::suggest::did_you_mean;
use crate::script::{Fallible, data, meter};

#[derive(Clone)]
pub struct Store {
    access: Access,
    scope: Scope,
}

impl Store {
    pub fn new(game: &Game, scope: Scope) -> Self {
        Self { access: game.access.clone(), scope }
    }

    fn find(&self, key: &str) -> Option<Dynamic> {
        self.access.world().store().get(&self.scope, key).map(data::from_value)
    }

    pub fn get(&self, key: &str) -> Fallible<Dynamic> {
        self.find(key).ok_or_else(|| {
            let hint = did_you_mean(key, self.access.world().store().keys(&self.scope));
            format!("nothing is stored as `{key}`.{hint} If it may be missing, write `.get(\"{key}\")`.").into()
        })
    }

    pub fn set(&self, key: &str, value: Option<&Dynamic>) -> Fallible<()> {
        let value = value.map(data::to_value).transpose()?;
        if self.access.world().store().get(&self.scope, key) != value.as_ref() {
            // An AI's memory is the one thing that a view may write.
            let is_memory = matches!(self.scope, Scope::Memory(..));
            let mut world = if is_memory { self.access.stage.world.borrow_mut() } else { self.access.world_mut()? };
            world.put(&self.scope, key, value);
        }
        Ok(())
    }

    fn post(&self, key: &str, amount: i64, entry: Posting) -> Fallible<()> {
        let balance = self.find(key).map_or(Ok(0), |balance| data::int(&balance))?;
        self.set(key, Some(&entry(balance, amount)?.into()))
    }

    fn exchange(&self, most: i64, rates: &[Rc<Map>]) -> Fallible<i64> {
        let mut world = self.access.world_mut()?;
        let mut times = data::amount(most)? as i64;
        let mut lines = SmallVec::<[(&str, i64, i64); 8]>::new();
        for (key, rate) in rates.iter().flat_map(|rates| rates.iter()) {
            meter::charge(key.len() + lines.len())?;
            kernel::ensure!(lines.iter().all(|line| line.0 != key), "an exchange names `{key}` twice.");
            let balance = world.store().get(&self.scope, key).map_or(Some(0), Value::as_int);
            let (balance, rate) = (balance.ok_or_else(|| format!("`{key}` is not a whole number."))?, data::int(rate)?);
            times = times.min(economy::times_covered(balance, rate));
            lines.push((key, balance, rate));
        }
        // All are worked out first, so that an overflow changes none.
        for (_, balance, rate) in &mut lines {
            *balance = economy::after_times(*balance, *rate, times)?;
        }
        for (key, balance, _) in lines.into_iter().filter(|_| times > 0) {
            world.put(&self.scope, key, Some(Value::Int(balance)));
        }
        Ok(times)
    }
}

type Posting = fn(i64, i64) -> kernel::Result<i64>;

fn post_to_entity(entity: &Entity, name: &str, amount: i64, entry: Posting) -> Fallible<()> {
    entity.set(name, &entry(data::int(&entity.get(name)?)?, amount)?.into())
}

fn term(terms: &Map, deal: &str, name: &str) -> Fallible<i64> {
    data::int(terms.get(name).ok_or_else(|| format!("{deal} needs `{name}`."))?)
}

fn fill_order(offers: Selection, order: Dynamic) -> Fallible<Array> {
    let order = data::entries(order)?;
    let limit = |name: &str| term(&order, "an order", name);
    let order = Order { amount: limit("amount")?, top_price: limit("top_price")?, budget: limit("budget")? };
    trade(offers, |book| economy::fill(book, order))
}

fn fill_sale(bids: Selection, sale: Dynamic) -> Fallible<Array> {
    let sale = data::entries(sale)?;
    let limit = |name: &str| term(&sale, "a sale", name);
    let sale = Sale { amount: limit("amount")?, bottom_price: limit("bottom_price")? };
    trade(bids, |book| economy::sell(book, sale))
}

/// Reads entities as a book, and takes from each what `deal` finds for it.
fn trade(offers: Selection, deal: impl FnOnce(&[Offer]) -> kernel::Result<Vec<Fill>>) -> Fallible<Array> {
    let offers: Vec<Entity> = offers.into_iter().filter_map(Dynamic::try_cast).collect();
    meter::charge(offers.len())?;
    let read = |offer: &Entity| -> Fallible<Offer> {
        Ok(Offer { price: data::int(&offer.get("price")?)?, amount: data::int(&offer.get("amount")?)? })
    };
    let book: Vec<Offer> = offers.iter().map(read).collect::<Fallible<_>>()?;
    let settle = |Fill { offer, amount, cost }| {
        post_to_entity(&offers[offer], "amount", amount, economy::debit)?;
        let fill = [("offer", Dynamic::from(offers[offer].clone())), ("amount", amount.into()), ("cost", cost.into())];
        Ok(Map::from(fill.map(|(key, value)| (key.into(), value))).into())
    };
    deal(&book)?.into_iter().map(settle).collect()
}

/// Numbers serve as keys too, which suits notes kept by entity number or by square.
fn key_of(key: &Dynamic) -> Fallible<String> {
    key.as_int().map(|number| number.to_string()).or_else(|_| data::string(key))
}

pub fn register(api: &mut Api) {
    api.name_type::<Store>("Store");
    api.section(
        "Stores and ledgers",
        When::Playing,
        "A store keeps plain data (numbers, text, `true`, `false`, `()`, arrays and maps, nested up to 32 deep) with the \
         world, so that it is saved and rolled back. Reading an array or a map copies it, so keep large things in \
         entities or under many keys.",
        r#"game.me.cash = 100;
game.me.pay("cash", 30);
game.common.prices = #{ salt: 4 };
game.common.prices.salt += 1;"#,
    );
    api.add(
        "Game.me -> Store",
        "The store of this handle's seat, or of another. Only that seat's view sees it.",
        |game: &mut Game| Store::new(game, Scope::Seat(game.access.seat)),
    );
    api.also("Game.store_of(seat: int) -> Store", |game: Game, seat: i64| -> Fallible<Store> {
        let seat = game.access.world().seat(seat)?;
        if seat != game.access.seat {
            game.access.deny_view("another seat's store")?;
        }
        Ok(Store::new(&game, Scope::Seat(seat)))
    });
    api.add(
        "Game.notebook(seat: int) -> Store",
        "A seat's store for records, such as the figures behind a plot. Only that seat's view sees it. A replay does not \
         compare it, so a game can begin to keep records without breaking old journals; no rule may depend on them.",
        |game: Game, seat: i64| -> Fallible<Store> {
            let seat = game.access.world().seat(seat)?;
            if seat != game.access.seat {
                game.access.deny_view("another seat's notebook")?;
            }
            Ok(Store::new(&game, Scope::Notebook(seat)))
        },
    );
    api.add("Game.common -> Store", "The store that every view sees.", |game: &mut Game| {
        Store::new(game, Scope::Public)
    });
    api.add("Game.hidden -> Store", "The store that no view sees.", |game: &mut Game| {
        game.access.deny_view("`game.hidden`").map(|()| Store::new(game, Scope::Hidden))
    });
    api.describe(&["Store.KEY -> any", "Store.KEY = any"], "A stored value. Reading one that is missing is a fault.");
    api.also("Store[key: any] -> any", |store: &mut Store, key: Dynamic| store.get(&key_of(&key)?));
    api.also("Store[key: any] = any", |store: &mut Store, key: Dynamic, value: Dynamic| {
        store.set(&key_of(&key)?, Some(&value))
    });
    api.add(
        "Store.get(key: any) -> any",
        "A stored value, or `()`. A key is text or a whole number.",
        |store: Store, key: Dynamic| key_of(&key).map(|key| store.find(&key).unwrap_or_default()),
    );
    api.add(
        "Store.get_each(keys: array, missing: any) -> array",
        "The value of each key, or `missing` for one that has none.",
        |store: Store, keys: Dynamic, missing: Dynamic| -> Fallible<Array> {
            let find = |key: &Dynamic| Ok(store.find(&key_of(key)?).unwrap_or_else(|| missing.clone()));
            data::items(keys)?.iter().map(|key| meter::charge(1).and_then(|()| find(key))).collect()
        },
    );
    api.add("Store.remove(key: any)", "Forgets a value.", |store: Store, key: Dynamic| store.set(&key_of(&key)?, None));
    api.add("Store.keys() -> array", "The keys, as text, in order.", |store: Store| -> Array {
        store.access.world().store().keys(&store.scope).map(|key| key.to_owned().into()).collect()
    });
    api.add(
        "Store.earn(key: string, amount: int)",
        "Adds to a whole number, which in a store starts at 0. A negative amount or an overflow is a fault.",
        |store: Store, key: &str, amount: i64| store.post(key, amount, economy::credit),
    );
    api.also("Entity.earn(attribute: string, amount: int)", |entity: Entity, name: &str, amount: i64| {
        post_to_entity(&entity, name, amount, economy::credit)
    });
    api.add(
        "Store.pay(key: string, amount: int)",
        "Takes from a whole number. Going below 0 is a fault, so check first and `refuse`.",
        |store: Store, key: &str, amount: i64| store.post(key, amount, economy::debit),
    );
    api.also("Entity.pay(attribute: string, amount: int)", |entity: Entity, name: &str, amount: i64| {
        post_to_entity(&entity, name, amount, economy::debit)
    });
    api.add(
        "Store.exchange(most: int, rates: map) -> int",
        "Adds each rate to the whole number of its name, up to `most` times, and returns how often: as often as the \
         negative rates can be paid. `exchange(9, #{ cash: -4, salt: 1 })` buys what salt it can. The rates may come in \
         two maps, such as a constant one and a price.",
        |store: Store, most: i64, rates: Dynamic| store.exchange(most, &[data::entries(rates)?]),
    );
    api.also(
        "Store.exchange(most: int, rates: map, more_rates: map) -> int",
        |store: Store, most: i64, rates: Dynamic, more: Dynamic| {
            store.exchange(most, &[data::entries(rates)?, data::entries(more)?])
        },
    );
    api.add(
        "Selection.fill_order(order: map) -> array",
        "Buys from an order book, whose offers are entities with a `price` and an `amount`. The order has an `amount`, a \
         `top_price` and a `budget`, and is met as far as they allow: cheapest first, then in the selection's order. \
         Lowers the offers' amounts, and returns a map of `offer`, `amount` and `cost` for each; paying is up to the rules.",
        fill_order,
    );
    api.add(
        "Selection.fill_sale(sale: map) -> array",
        "Sells to an order book of bids, as `fill_order` buys. The sale has an `amount` and a `bottom_price`, and goes to \
         the dearest bids first. Each `cost` is what that bidder owes.",
        fill_sale,
    );
}
