// The largest world, with the settings of ImpCre's bigworld.sh.
extends("default");
#{
    world: #{ width: 255, height: 255, slots: 253, spacing: 5, unclaimed: 10, reach: 20, connect_time: 720 },
}
