import pytest

from truehue.storage.folder import Folder
from truehue_dashboard.screens import form_memory


@pytest.fixture
def folder(tmp_path):
    form_memory.forget()
    return Folder(tmp_path)
