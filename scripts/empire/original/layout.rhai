// Where VMS Empire 1.14 to 1.16 keeps things in `empsave.dat`, on a 64-bit little-endian machine.

const SIGNATURE = "EMPSAVE";
/// What follows the signature: a space, the version of the format, a newline and a zero.
const VERSION = [32, 49, 10, 0];
const SIZE = 863_467;

const ROWS = 60;
const COLUMNS = 100;
const SQUARES = ROWS * COLUMNS;

// Arrays of records. Each field is its format and its offset within a record.
const MAP = #{ start: 11, count: SQUARES, size: 24, fields: #{ glyph: ["u8", 0], is_inside: ["u8", 1] } };
const VIEW_FIELDS = #{ glyph: ["u8", 0], round: ["i64le", 8] };
/// By seat: the human has the first, and the computer the second.
const VIEWS = [
    #{ start: 240_011, count: SQUARES, size: 16, fields: VIEW_FIELDS },
    #{ start: 144_011, count: SQUARES, size: 16, fields: VIEW_FIELDS },
];
const CITIES = #{
    start: 336_011, count: 70, size: 104,
    fields: #{ square: ["i64le", 0], owner: ["u8", 8], work: ["i64le", 88], product: ["i8", 96] },
};
const PIECES = #{
    start: 343_291, count: 5000, size: 104,
    fields: #{
        owner: ["i32le", 48], type: ["i32le", 52], square: ["i64le", 56], order: ["i64le", 64],
        hits: ["i16le", 72], aboard: ["i16le", 96], range: ["i16le", 98],
    },
};
const TRAILER = #{
    start: 863_443, count: 1, size: 24,
    fields: #{
        round: ["i64le", 0], resigned: ["u8", 9], outcome: ["i32le", 11],
        human_score: ["i32le", 16], computer_score: ["i32le", 20],
    },
};
const CITY_ORDERS_OFFSET = 16;
const CITY_ORDER_SIZE = 8;

const HUMAN = 0;
const COMPUTER = 1;
/// The seat of each owner.
const SEATS = [(), HUMAN, COMPUTER];

/// The types by their numbers, with the figures that the file's own are measured against.
const TYPES = [
    #{ name: "army", letter: "A", hits: 1 },
    #{ name: "fighter", letter: "F", hits: 1, range: 32 },
    #{ name: "patrol", letter: "P", hits: 1 },
    #{ name: "destroyer", letter: "D", hits: 3 },
    #{ name: "submarine", letter: "S", hits: 2 },
    #{ name: "transport", letter: "T", hits: 1, carries: "army" },
    #{ name: "carrier", letter: "C", hits: 8, carries: "fighter" },
    #{ name: "battleship", letter: "B", hits: 10 },
    #{ name: "satellite", letter: "Z", hits: 1, range: 500 },
];

/// A column for each field of an array of records.
fn columns(bytes, records) {
    let all = #{};
    for name in records.fields.keys() {
        let field = records.fields[name];
        all[name] = bytes.column(field[0], records.start + field[1], records.count, records.size);
    }
    all
}

/// One record out of such columns.
fn record(columns, index) {
    let fields = #{};
    for name in columns.keys() { fields[name] = columns[name][index]; }
    fields
}

/// A column with a number for each square, in the shape of the map.
fn as_map(column) {
    grid(ROWS, COLUMNS, 1).sums_before().lookup(column)
}

/// The standing order that a city holds for each type, as an array.
fn city_orders(bytes, index) {
    let offset = CITIES.start + index * CITIES.size + CITY_ORDERS_OFFSET;
    bytes.column("i64le", offset, TYPES.len(), CITY_ORDER_SIZE).to_array()
}
