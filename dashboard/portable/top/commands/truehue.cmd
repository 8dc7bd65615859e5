@"%~dp0..\python\python.exe" -I -c "import sys; sys.argv[0] = 'truehue'; from truehue_dashboard.startup.cli import main; main()" %*
