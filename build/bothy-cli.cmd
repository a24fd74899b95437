@echo off
rem The command line of a packaged Bothy: the app's own program, run as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Bothy.exe" "%~dp0app.asar\out\main\cli.js" %*
