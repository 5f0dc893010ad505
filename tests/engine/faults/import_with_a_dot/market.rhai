const RATE = 3;
