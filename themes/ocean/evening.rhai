// 700 turns: five days, or two hours with a heartbeat of 1.
//
// The heartbeats are hourly, and `wait` or `--heartbeat` makes them a game for one evening.
extends("classic");

#{
    clock: #{ days: 5, heartbeat_minutes: 60 },
    turns: #{ each_heartbeat: 5, sheltered: 150 },
    private_market: #{ refill: 5 },
    public_market: #{ delay_hours: 2, sale_hours: 24 },
    war: #{ delay_hours: 2, hours: 24 },
    clans: #{ rejoin_hours: 8 },
    quadrants: #{ safe_days: 1, rotation_days: 2 },
    palette: #{ page: "#1d1630", panel: "#2a2142", text: "#f3e9ee", accent: "#ffa36b" },
    ai: #{ turns_to_play: 20, harvest_from: 1 },
}
