extends("plain");
#{}
