// Who can take a seat.

import "ai/classic/play" as classic;
import "ai/marshal/play" as marshal;
import "ai/simple" as simple;

ai("marshal", "The strongest: scouts early, splits its forces, and counts the odds", marshal::play);
ai("classic", "Plays as the original's computer does", classic::play);
ai("captain", "For a second game: the marshal, asleep half the time", |view| marshal::play_sleepily(view, 50));
ai("cadet", "For a first game: the marshal, awake one turn in four", |view| marshal::play_sleepily(view, 25));
ai("random", "Builds and steps at random", simple::play_at_random);
ai("idle", "Builds nothing and never moves", simple::idle);
