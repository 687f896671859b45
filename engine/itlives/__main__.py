from itlives.cli.main import main

main(prog_name="itlives")
