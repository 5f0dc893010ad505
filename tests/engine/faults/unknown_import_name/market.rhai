fn price(good) { 3 }
private fn margin() { 1 }
