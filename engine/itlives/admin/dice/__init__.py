"""Fetching the beacons of drand, the public source of randomness that a game can use for dice."""
