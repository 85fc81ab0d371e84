@echo off
rem Double-click this to play. The window that opens is the server: keep it open.
setlocal
title Kayfabe
rem Unlike cd, pushd can enter a network folder.
pushd "%~dp0"
if not exist scripts\install.py (
    echo This file needs the rest of Kayfabe beside it. If it is in a zip, choose Extract All first.
    goto failed
)

rem Windows has a python.exe that is only an advertisement, so each candidate is tried.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto found
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto found
echo Kayfabe needs Python 3.11 or later. Get it from https://www.python.org/downloads/
echo or with this command: winget install --id Python.Python.3.13
echo Then double-click this file again.
goto failed

:found
%PYTHON% scripts\install.py >nul || goto failed
.venv\Scripts\python.exe -m kayfabe serve --launcher %* || goto failed
popd
exit /b 0

:failed
popd
pause
exit /b 1
