import "a" as a;
