import "b" as b;
