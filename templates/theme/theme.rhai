// A theme for GAME. Try it with:  satrap GAME --theme PATH
//
// It holds only what differs from the theme that it extends. Maps merge key by key.
// To start from a full copy:  satrap new theme FILE --for GAME --from BASE
extends("BASE");

#{
    // SAMPLE
}
