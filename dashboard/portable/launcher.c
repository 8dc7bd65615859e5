/* truehue.exe: starts the Python beside it, without a console, and passes on its own arguments.
 *
 * A batch file has no icon, and schools often turn the command prompt off.
 * This uses no C library, so that it runs alone when it is opened inside the zip.
 */
#include <windows.h>
#include <shlwapi.h>

#define LONGEST 32768 /* of a path, and of a command line */

static WCHAR python[LONGEST], command[2 * LONGEST], reason[1024];
/* With no handles, since Python does not start if it is given one that it cannot use. */
static STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
static PROCESS_INFORMATION process;

static void fail(const WCHAR *sentence) {
    MessageBoxW(NULL, sentence, L"truehue", MB_ICONWARNING | MB_SETFOREGROUND);
    ExitProcess(1);
}

void wWinMainCRTStartup(void) {
    GetModuleFileNameW(NULL, python, LONGEST - MAX_PATH);
    PathRemoveFileSpecW(python);
    lstrcatW(python, L"\\python\\pythonw.exe");
    if (!PathFileExistsW(python))
        fail(L"truehue has to be unpacked first.\n\n"
             L"Right-click the zip and choose Extract All. Then double-click truehue in the new folder, "
             L"and leave it there, beside the folder named python.");

    lstrcatW(command, L"\"");
    lstrcatW(command, python);
    lstrcatW(command, L"\" -I -m truehue_dashboard.launch ");
    lstrcatW(command, PathGetArgsW(GetCommandLineW()));
    if (!CreateProcessW(python, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) {
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(), 0,
                       reason, ARRAYSIZE(reason), NULL);
        lstrcpyW(command, L"Windows would not start ");
        lstrcatW(command, python);
        lstrcatW(command, L"\n\n");
        lstrcatW(command, reason);
        fail(command);
    }
    /* A Python that lacks some of its files ends at once with 1, before truehue can say anything itself. */
    DWORD code = 0;
    WaitForSingleObject(process.hProcess, 3000);
    if (GetExitCodeProcess(process.hProcess, &code) && code == 1)
        fail(L"truehue could not start, since some of its files are missing. Unpack the zip again.");
    ExitProcess(0);
}
