extends("fancy");
#{}
