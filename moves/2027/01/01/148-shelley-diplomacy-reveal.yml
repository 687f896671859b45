# Nday 10
player: shelley_bot
move: reveal
game: diplomacy
phase: 1
private-key: c2cbedbdb522bf791af51ef489e31b9445b01b74a6b22747a007389a70523c35
next-key: 6a6ba79974d9cc1690a7184867a9709322d3c170dcd825c26823e1d602971e72
