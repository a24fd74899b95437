<template>
  <span class="check small"><i /> One inch. If it is not, print at 100%, not “fit to page”.</span>
</template>

<style scoped>
.check {
  display: inline-flex;
  align-items: center;
  gap: 0.5rem;
  white-space: nowrap;
}

i {
  flex: none;
  width: 1in;
  height: 0.07in;
  background: #000;
}
</style>
