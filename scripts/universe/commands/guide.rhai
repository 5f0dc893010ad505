// What a bare `help` shows: a short guide for someone new.

const GUIDE = [
    ["map, chart", "See the galaxy; `chart` is full-screen, with a cursor"],
    ["station 1, fleets", "See what you have"],
    ["planets, settle FLEET", "Find a planet, and found a colony"],
    ["explore FLEET", "Scout by itself"],
    ["techs, research TECH", "Choose what to learn"],
    ["build STATION ITEM", "Queue a module or a ship"],
    ["govern all", "Leave the building to governors"],
    ["draft warship", "Design the best that your techs allow"],
    ["scan, send FLEET PLANET", "Find a rival, and attack"],
    ["end [TURNS]", "End the turn"],
];

on("guide", guide);

private fn guide(view) {
    say("Settle planets, research, and outlast your rivals. To start with:");
    table("guide", ["type", "to"], GUIDE);
    say("`help all` lists every command. Topics: setup, looking, developing, orders,");
    say("delegating, chart. To learn by playing: satrap universe --tutorial");
}
