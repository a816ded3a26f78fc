var startupLocal = "start";
window.loaded.push(startupLocal);
document.getElementById("controlAddIn").textContent = "Probe is running";
