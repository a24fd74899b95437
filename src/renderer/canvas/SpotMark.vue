<template>
  <div class="spot" role="img" aria-label="The spot pointed at"><i /><i /><i /></div>
</template>

<style scoped>
/* Rings that spread from a point for a few seconds. Its parent places it and sets its font size. */
.spot {
  position: absolute;
  pointer-events: none;
}

i {
  position: absolute;
  inset: -1em;
  border: 0.11em solid #ffd873;
  border-radius: 50%;
  outline: 0.04em solid #000;
  opacity: 0;
  animation: spread 1.2s ease-out 3;

  &:nth-child(2) {
    animation-delay: 0.4s;
  }

  &:nth-child(3) {
    animation-delay: 0.8s;
  }
}

@keyframes spread {
  from {
    scale: 0.1;
    opacity: 1;
  }

  60% {
    opacity: 1;
  }
}
</style>
